// On every page of the tablet edition.

import * as language from "../language.js";
import * as lasting from "../lasting.js";
import * as family from "./family.js";
import * as sharing from "./sharing.js";
import * as waking from "./waking.js";

for (const part of [lasting, waking, family, sharing, language]) part.start();
