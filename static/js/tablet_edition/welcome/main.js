// The page that shows Owl while the app is fetched, and while Python starts.

import * as sharing from "../page/sharing.js";
import * as launching from "./launching.js";

sharing.start();
void launching.start();
