// Starts the small comforts of the grown-up pages. Each page works without them.

import * as controls from "../classroom/controls.js";
import * as heldKeys from "../held_keys.js";
import * as printing from "../printing.js";
import * as folds from "./folds.js";
import * as forms from "./forms.js";
import * as links from "./links.js";
import * as lock from "./lock.js";
import * as replay from "./replay.js";
import * as uploads from "./uploads.js";

for (const part of [heldKeys, lock, folds, forms, uploads, links, printing, replay, controls])
  part.start();
