// Starts the guide's pages.

import * as printing from "../printing.js";

printing.start();
