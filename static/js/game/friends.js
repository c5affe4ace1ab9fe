// The buttons for someone who is not at this page: a friend to tell, or oneself in another browser.

import { fetched } from "../api.js";
import { data } from "../dom.js";
import { share } from "../parts/copy.js";
import { t } from "../words.js";
import { game } from "./session.js";

/** What goes with the link, or nothing while there is no reason to send it. */
function message() {
  const { state, mover } = game;
  if (game.isWaiting) return game.isHost && t("Come and play with me!");
  if (state.outcome) {
    if (game.isCalledOff || state.tournament) return false;
    return game.result === "win" ? t("I won! See how.") : t("See how this game went.");
  }
  const { name } = mover;
  return game.isPlaying && game.isAway(mover) && t("It is your turn, {name}!", { name });
}

/**
 * One button, which stands out while the game waits.
 * @type {Control[]}
 */
export const SHARE = [true, false].map((isWaiting) => ({
  kind: isWaiting ? "primary" : "",
  icon: "share",
  label: () => isWaiting === game.isWaiting && message() && t("Share"),
  async run() {
    await share(data.link, message() || "");
    dispatchEvent(new Event("shared"));
  },
}));

/** @type {Control} */
export const WAY_BACK = {
  kind: "aside link",
  label: () =>
    !game.isHost &&
    game.state.seats.some(({ player, forgotten }) => player && !forgotten) &&
    t("Is one of these you?"),
  run: async () => (await fetched(() => import("../player/account.js")))?.explainWayBack(),
};
