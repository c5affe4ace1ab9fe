// What the status line says of a draw, a takeback or a rematch that someone has asked for.

import { sentences, t, tn } from "../words.js";
import { game } from "./session.js";

/** @type {Partial<Record<OfferKind, string>>} */
const LAPSED = {
  draw: t("The draw offer has ended."),
  takeback: t("The takeback request has ended."),
};
const DROPPED = {
  draw: t("No draw this time."),
  takeback: t("No takeback this time."),
  rematch: t("No rematch this time."),
};

export const lapsed = () => LAPSED[game.state.lapsed];

export function offer() {
  const { state, before, absentee } = game;
  if (!state.offer) {
    const wasPlayed =
      game.result && !state.tournament && !state.seats.some((seat) => seat.forgotten);
    if (wasPlayed && !game.may("rematch")) return DROPPED.rematch; // perhaps while they were away
    const isSame = before?.status === state.status && before.moves.length === game.moves.length;
    return isSame && !state.next_game && DROPPED[before.offer?.kind];
  }
  const asker = game.seatOf(state.offer.by);
  const hasSay = state.outcome ? game.own.length : game.isPlaying;
  if (!hasSay || game.mustAnswer) return wish(asker);
  if (absentee) return t("{name} is away, and can answer later.", { name: absentee.name });
  const { name } = state.seats.find(({ player }) => state.awaited.includes(player));
  return sentences(
    game.holds(asker) ? ownWish() : sentences(wish(asker), t("You agreed.")),
    t("Waiting for {name}…", { name }),
  );
}

/** @param {Seat} asker */
function wish({ name }) {
  const { offer, takes_back } = game.state;
  if (offer.kind === "draw") return t("{name} would like a draw.", { name });
  if (offer.kind === "rematch") return t("{name} would like a rematch.", { name });
  return tn(
    "{name} would like to take back a move.",
    "{name} would like to take back {n} moves.",
    takes_back,
    { name },
  );
}

function ownWish() {
  const { offer, takes_back } = game.state;
  if (offer.kind === "draw") return t("You offered a draw.");
  if (offer.kind === "rematch") return t("You offered a rematch.");
  return tn("You asked for a takeback.", "You asked to take back {n} moves.", takes_back);
}
