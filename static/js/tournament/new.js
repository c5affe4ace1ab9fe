import { create } from "../api.js";
import { describe, lengthenWithSize, readClock, showBoard } from "../board-picker.js";
import { $, data, el, fill, write } from "../dom.js";
import { count } from "../notation.js";
import { recent } from "./recent.js";

// For the estimate alone: how long a game between casual players tends to be.
const USUAL_MOVES = 35;
const USUAL_MOVE_SECONDS = 3;

const form = $("form");
const fields = form.elements;

function update() {
  const board = showBoard(fields);
  describe(board);
  const format = fields.format.value;
  const hasLimit = format === "round_robin";
  $("#limit").hidden = fields.rounds.disabled = !hasLimit;
  const settings = {
    ...board,
    format,
    name: fields.title.value.trim() || null,
    clock: readClock(fields),
    rounds: (hasLimit && Number(fields.rounds.value)) || null,
  };
  write($("#length"), length(settings));
  return settings;
}

function length({ format, size, clock, rounds: limit }) {
  const byEntrants = data.rounds[format];
  const full = byEntrants[Number(fields.entrants.value)];
  if (!full) return `This format takes 2 to ${byEntrants.length - 1} entrants.`;
  const rounds = Math.min(full, limit ?? full);
  const onClocks = (moves) => 2 * clock.seconds + moves * clock.increment;
  const moves = Math.min(size * size, USUAL_MOVES);
  const minutes = (game) => Math.ceil((rounds * 2 * (game + data.grace)) / 60);
  const usual = minutes(Math.min(moves * USUAL_MOVE_SECONDS, onClocks(moves)));
  const most = minutes(onClocks(size * size));
  return `${count(rounds, "round")} of two games: about ${count(usual, "minute")}, and ${most} at most.`;
}

lengthenWithSize(fields);
form.oninput = update;
form.onsubmit = (event) => {
  event.preventDefault();
  create("/tournaments", update(), (id) => `/t/${id}`);
};
addEventListener("pageshow", update); // by now the browser has restored any earlier choices
update();

const tile = ({ id, name }) => el("a", { class: "tile", href: `/t/${id}` }, el("strong", {}, name));
fill($("#recent div"), recent().map(tile));
$("#recent").hidden = !recent().length;
