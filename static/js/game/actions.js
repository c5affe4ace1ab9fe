// The buttons beside the board: when each one applies, and what it does.

import { fetched } from "../api.js";
import { data } from "../dom.js";
import { goTo } from "../travel.js";
import { t, tc } from "../words.js";
import { AGAIN } from "./again.js";
import { SHARE, WAY_BACK } from "./friends.js";

const ACCEPT = {
  draw: t("Accept draw"),
  takeback: t("Accept takeback"),
  rematch: t("Accept rematch"),
};

/** @type {(accept: boolean) => (game: Session) => unknown} */
const answer = (accept) => (game) => game.act("answer", { kind: game.state.offer.kind, accept });
/** @type {(question: "resign" | "claim" | "callOff") => (game: Session) => unknown} */
const ask = (question) => async (game) =>
  (await fetched(() => import("./questions.js")))?.[question](game);
/** @param {Session} game */
const canCallOff = (game) =>
  game.state.status === "waiting"
    ? game.state.creator === data.me
    : game.may("abort") && !game.isAlone;
/** @param {Session} game */
const canJoin = ({ state: { status, seats, invited }, own }) =>
  status === "waiting" &&
  !own.length &&
  seats.some(({ name, mark }) => !name && (mark !== invited?.mark || invited.player === data.me));

/** @type {Control<Session>[]} */
export const ACTIONS = [
  {
    kind: "primary",
    icon: "play",
    label: (game) => canJoin(game) && t("Join game"),
    run: (game) => game.join(),
  },
  {
    kind: "primary",
    icon: "tick",
    label: (game) => game.mustAnswer && ACCEPT[game.state.offer.kind],
    run: answer(true),
  },
  { icon: "close", label: (game) => game.mustAnswer && t("Decline"), run: answer(false) },
  {
    icon: "close",
    label: ({ state, own }) =>
      own.some(({ mark }) => mark === state.offer?.by) && tc("an offer", "Withdraw"),
    run: answer(false),
  },
  {
    kind: "primary",
    icon: "cup",
    // Translators: take the win, because the other player has left.
    label: (game) => game.canClaim && t("Claim the game"),
    run: ask("claim"),
  },
  ...AGAIN,
  ...SHARE,
  {
    icon: "bulb",
    label: (game) => game.may("hint") && t("Hint"),
    idle: (game) => !game.canMove,
    run: (game) => game.askForHint(),
  },
  {
    icon: "undo",
    label: (game) =>
      game.may("takeback") &&
      !game.state.offer &&
      // Translators: a takeback is an undo that the other player must agree to.
      (game.isAlone ? t("Undo") : t("Ask for a takeback")),
    idle: (game) => game.pending,
    run: (game) => game.act("offer", { kind: "takeback" }),
  },
  {
    icon: "redo",
    label: (game) => game.may("redo") && t("Redo"),
    idle: (game) => game.pending,
    run: (game) => game.act("redo"),
  },
  {
    kind: "primary",
    icon: "play",
    label: ({ state, own }) =>
      state.next_in_pairing && (own.length ? t("Next game") : t("Watch their next game")),
    run: ({ state }) => goTo(`/g/${state.next_in_pairing}`),
  },
  {
    icon: "cup",
    label: (game) => game.state.tournament && !game.isPlaying && t("Back to the tournament"),
    run: ({ state }) => goTo(`/t/${state.tournament}`),
  },
  {
    icon: "equal",
    label: (game) => game.may("draw") && !game.isAlone && !game.state.offer && t("Offer a draw"),
    run: (game) => game.act("offer", { kind: "draw" }),
  },
  {
    kind: "aside",
    icon: "flag",
    label: (game) => game.isPlaying && !canCallOff(game) && t("Resign"),
    run: ask("resign"),
  },
  {
    kind: "aside",
    icon: "close",
    label: (game) => canCallOff(game) && !game.mustAnswer && t("Call off the game"),
    run: ask("callOff"),
  },
  {
    kind: "aside",
    icon: "close",
    label: ({ state }) =>
      state.status === "waiting" && state.invited?.player === data.me && t("Decline"),
    run: (game) => game.act("cancel"),
  },
  WAY_BACK,
];
