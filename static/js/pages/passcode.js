// Without cookies the right passcode would only bring this form back.

import { NO_COOKIES } from "../api.js";
import { $, fill, set } from "../dom.js";

document.cookie = "ttt_probe=1";
if (!document.cookie.includes("ttt_probe="))
  fill(set($("#problem"), { hidden: false }), NO_COOKIES.message);
document.cookie = "ttt_probe=; max-age=0";
