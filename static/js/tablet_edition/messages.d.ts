// What a page and the service worker tell each other.

interface Ask {
  languages: readonly string[];
  timeZone: string;
  /** A language whose clips are wanted from now on. */
  voice?: string;
  isHidden: boolean;
}

interface Progress {
  done: number;
  total: number;
}

interface Status {
  app: Progress;
  /** Of each language that is wanted. */
  voices: Record<string, Progress>;
  /** The app is here, and the voice of everyone who plays. */
  isWhole: boolean;
  isCutOff: boolean;
  isFull: boolean;
  isRunning: boolean;
  hasARecord: boolean;
  isFirstVisit: boolean;
  isReadyForOffline: boolean;
  fault: Fault | null;
}

/** Why Python cannot run. */
interface Fault {
  kind: "browser" | "memory" | "full" | "storage" | "newer" | "damaged" | "crash";
  /** The error's own last line, for whoever helps her. */
  cause: string;
}
