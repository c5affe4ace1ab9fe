// The buttons beside the board: when each one applies, and what it does.

import { fetched } from "../api.js";
import { data } from "../dom.js";
import { goTo } from "../travel.js";
import { t, tc } from "../words.js";
import { AGAIN } from "./again.js";
import { SHARE, WAY_BACK } from "./friends.js";
import { game } from "./session.js";

const ACCEPT = {
  draw: t("Accept draw"),
  takeback: t("Accept takeback"),
  rematch: t("Accept rematch"),
};

/** @param {boolean} accept */
const answer = (accept) => game.act("answer", { kind: game.state.offer.kind, accept });
const questions = () => fetched(() => import("./questions.js"));
const canCallOff = () =>
  game.isWaiting ? game.state.creator === data.me : game.may("abort") && !game.isAlone;

function canJoin() {
  const { seats, invited } = game.state;
  const isFree = seats.some(({ name, mark }) => !name && mark !== invited?.mark);
  return game.isWaiting && !game.own.length && (isFree || invited?.player === data.me);
}

/** @type {Control[]} */
export const ACTIONS = [
  {
    kind: "primary",
    icon: "play",
    label: () => canJoin() && t("Join game"),
    run: () => game.join(),
  },
  {
    kind: "primary",
    icon: "tick",
    label: () => game.mustAnswer && ACCEPT[game.state.offer.kind],
    run: () => answer(true),
  },
  { icon: "close", label: () => game.mustAnswer && t("Decline"), run: () => answer(false) },
  {
    icon: "close",
    label: () => game.holds(game.seatOf(game.state.offer?.by)) && tc("an offer", "Withdraw"),
    run: () => answer(false),
  },
  {
    kind: "primary",
    icon: "cup",
    // Translators: take the win, because the other player has left.
    label: () => game.canClaim && t("Claim the game"),
    run: async () => (await questions())?.claim(),
  },
  ...AGAIN,
  ...SHARE,
  {
    icon: "bulb",
    label: () => game.may("hint") && t("Hint"),
    idle: () => !game.canMove || game.pending,
    run: () => game.askForHint(),
  },
  {
    icon: "undo",
    label: () =>
      game.may("takeback") &&
      !game.state.offer &&
      // Translators: a takeback is an undo that the other player must agree to.
      (game.isAlone ? t("Undo") : t("Ask for a takeback")),
    idle: () => game.pending,
    run: () => game.act("offer", { kind: "takeback" }),
  },
  {
    icon: "redo",
    label: () => game.may("redo") && t("Redo"),
    idle: () => game.pending,
    run: () => game.act("redo"),
  },
  {
    kind: "primary",
    icon: "play",
    label: () =>
      game.state.next_in_pairing && (game.own.length ? t("Next game") : t("Watch their next game")),
    run: () => goTo(`/g/${game.state.next_in_pairing}`),
  },
  {
    icon: "cup",
    label: () => game.state.tournament && !game.isPlaying && t("Back to the tournament"),
    run: () => goTo(`/t/${game.state.tournament}`),
  },
  {
    icon: "equal",
    label: () => game.may("draw") && !game.isAlone && !game.state.offer && t("Offer a draw"),
    run: () => game.act("offer", { kind: "draw" }),
  },
  {
    kind: "aside",
    icon: "flag",
    label: () => game.isPlaying && !canCallOff() && t("Resign"),
    run: async () => (await questions())?.resign(),
  },
  {
    kind: "aside",
    icon: "close",
    label: () => canCallOff() && !game.mustAnswer && t("Call off the game"),
    run: async () => (await questions())?.callOff(),
  },
  {
    kind: "aside",
    icon: "close",
    label: () => game.isWaiting && game.state.invited?.player === data.me && t("Decline"),
    run: () => game.act("cancel"),
  },
  WAY_BACK,
];
