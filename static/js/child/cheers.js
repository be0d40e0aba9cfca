// A cheer pops up over whoever sent it, clear of the piles, and Owl says it at the next pause.

import { air, one, pause, picture, place } from "../page.js";
import { cutIn } from "../speech/asides.js";
import { speak } from "../speech/caption.js";
import { announce } from "../speech/narrator.js";
import { speech } from "../speech/state.js";
import { readSteps } from "../speech/steps.js";
import { state } from "../table/state.js";

/** @typedef {{ number: number, seat: number, face: string, picture: string, steps: string }} Cheer */

const SHOWN_MS = 3000;
const PATIENCE_MS = 6000;
const LOOK_MS = 150;

/** @param {Cheer} cheer */
export async function showCheer(cheer) {
  const balloon = Object.assign(document.createElement("div"), { className: "balloon" });
  balloon.dataset.cheered = cheer.picture;
  balloon.append(picture(`cheers/${cheer.picture}`, ""), picture(`animals/${cheer.face}`, "from"));
  const sender = place(`seat-${cheer.seat}`) ?? one(`[data-cheer="${cheer.picture}"]`);
  const { left = 0, top = 0, bottom = 0 } = sender?.getBoundingClientRect() ?? {};
  balloon.style.setProperty("--x", `${left}px`);
  balloon.style.setProperty("--y", `${sender?.matches(".seat") ? top : bottom}px`);
  air.append(balloon);
  void pause(SHOWN_MS).then(() => balloon.remove());

  const steps = readSteps(cheer.steps);
  for (let waited = 0; state.isBusy || speech.isTelling || speech.aside?.topic; waited += LOOK_MS) {
    if (waited > PATIENCE_MS) return;
    await pause(LOOK_MS);
  }
  announce(steps);
  cutIn(cheer, (signal) => speak(steps[0] ?? {}, signal));
}
