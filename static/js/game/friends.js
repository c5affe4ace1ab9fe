// The buttons for someone who is not at this page: a friend to tell, or oneself in another browser.

import { fetched } from "../api.js";
import { share } from "../copy.js";
import { data } from "../dom.js";
import { t } from "../words.js";

/** @param {Session} game */
const isHost = ({ state, own }) => own.length > 0 || state.creator === data.me;

/**
 * What goes with the link, or nothing while there is no reason to send it.
 * @param {Session} game
 */
function message(game) {
  const { state, mover, presence } = game;
  if (state.status === "waiting") return isHost(game) && t("Come and play with me!");
  if (state.outcome) {
    if (state.outcome.reason === "cancelled" || state.tournament) return false;
    return game.result === "win" ? t("I won! See how.") : t("See how this game went.");
  }
  const isAway = mover.player && presence?.connected.includes(mover.player) === false;
  return (
    game.isPlaying &&
    !game.holds(mover) &&
    isAway &&
    t("It is your turn, {name}!", { name: mover.name })
  );
}

/**
 * One button, which stands out while the game waits.
 * @type {Control<Session>[]}
 */
export const SHARE = [true, false].map((isWaiting) => ({
  kind: isWaiting ? "primary" : "",
  icon: "share",
  label: (game) => isWaiting === (game.state.status === "waiting") && message(game) && t("Share"),
  run: (game) => share(data.link, message(game) || ""),
}));

/** @type {Control<Session>} */
export const WAY_BACK = {
  kind: "aside link",
  label: (game) =>
    !isHost(game) &&
    game.state.seats.some(({ player, forgotten }) => player && !forgotten) &&
    t("Is one of these you?"),
  run: async () => (await fetched(() => import("../account.js")))?.explainWayBack(),
};
