// Starts every spoken screen, the projector's too. No rule of the game lives in JavaScript.

import * as ending from "../counts/ending.js";
import * as pips from "../counts/pips.js";
import * as taking from "../counts/taking.js";
import * as heldKeys from "../held_keys.js";
import { one } from "../page.js";
import * as caption from "../speech/caption.js";
import * as language from "../speech/language.js";
import * as pointing from "../speech/pointing.js";
import * as sounds from "../speech/sounds.js";
import * as closeUp from "../table/close_up.js";
import * as keyboard from "../table/keyboard.js";
import * as ladder from "../table/ladder.js";
import * as touch from "../table/touch.js";
import * as comingBack from "./coming_back.js";
import * as connection from "./connection.js";
import * as crown from "./crown.js";
import * as doors from "./doors.js";
import * as friends from "./friends.js";
import * as kitchen from "./kitchen.js";
import * as menus from "./menus.js";
import * as road from "./road.js";
import * as screens from "./screens.js";
import * as seatLink from "./seat_link.js";
import * as sheets from "./sheets.js";
import * as turns from "./turns.js";

// The order matters: a listener that starts earlier hears of a tap first.
const table = [closeUp, touch, pips, keyboard];
const page = [language, connection, comingBack, menus, seatLink, caption, screens, pointing, turns];
const extras = [sounds, taking, ending, ladder, friends, crown, sheets, road, doors, kitchen];
for (const part of [heldKeys, ...table, ...page, ...extras]) part.start();
if (one("#room")) void import("../classroom/tablet.js").then((tablet) => tablet.start());
