// Starts what a projector adds to a spoken screen.

import { one } from "../page.js";
import * as chooser from "./chooser.js";
import * as clicker from "./clicker.js";
import * as deal from "./deal.js";
import * as pace from "./pace.js";
import * as room from "./room.js";
import * as today from "./today.js";

for (const part of [chooser, deal, today, pace, clicker]) part.start();
const pairing = one('meta[name="room"]');
if (pairing instanceof HTMLMetaElement) room.start(pairing);
