// What a player must not miss. However fast the others move, it stays until they have had a turn.

import { isSentAway } from "../details.js";
import { recall, remember } from "../memory.js";
import { symbol } from "../notation.js";
import { sentences, t } from "../words.js";
import { exited } from "./endings.js";
import { lapsed } from "./offers.js";
import { game } from "./session.js";

/** @type {{text: string, at: number}[]} Each with the number of moves played by then. */
let kept = recall(`news.${game.state.id}`, "sessionStorage") ?? [];

/** To be called for each new state. */
export function gatherNews() {
  const { before, state } = game;
  const at = state.moves.length;
  const gone = state.seats.filter(({ out }, index) => out && !before.seats[index].out);
  const hasRoamed =
    at > before.moves.length &&
    isSentAway(before.details.boards) &&
    !game.holds(game.seatOf(before.turn));
  const texts = [
    ...gone.map((seat) => sentences(exited(seat, seat.out), t("A bot plays on."))),
    hasRoamed &&
      t("Sent to a closed board, {mark} could play anywhere.", { mark: symbol(before.turn) }),
    lapsed(),
  ];
  kept = [
    ...kept.filter((item) => item.at <= at),
    ...texts.filter(Boolean).map((text) => ({ text, at })),
  ];
  remember(`news.${state.id}`, kept.length ? kept : null, "sessionStorage");
}

/** Someone who has no turn to come is given a round of moves to read it. */
export function news() {
  const { moves, state, isPlaying } = game;
  const turns = moves.map((_, index) => game.seatOfMove(index));
  const lastOwn = turns.findLastIndex((seat) => game.holds(seat) && !seat.out);
  kept = kept.filter(({ at }) =>
    isPlaying ? lastOwn < at : moves.length < at + state.seats.length,
  );
  return kept.map(({ text }) => text);
}
