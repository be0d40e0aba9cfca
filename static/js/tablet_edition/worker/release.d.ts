// What scripts/site.py writes into worker.js.

/** A file of the site that is named for the start of its SHA-256, and its size. */
type Download = [path: string, size: number];

interface Release {
  name: string;
  /** Each is cut into chunks, so that a broken download resumes. */
  bundles: Record<"pages" | "engine" | "libraries" | "app", Download[]>;
  voices: Record<string, Download[]>;
  /** A whole page, for when no other can be had. */
  unfetched: string;
  loadPyodide(options: object): Promise<any>;
  createPyodideModule: unknown;
}

declare const registration: ServiceWorkerRegistration;
