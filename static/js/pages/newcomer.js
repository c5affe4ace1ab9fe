import { goTo } from "../travel.js";

// The first press in another tab gives this browser a page of its own.
addEventListener("player", () => goTo("/me"));
