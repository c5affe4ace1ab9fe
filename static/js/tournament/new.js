import { create } from "../api.js";
import { $, data, el, fill, on } from "../dom.js";
import { amount } from "../notation.js";
import { describe, lengthenWithSize, readClock, showBoard } from "../parts/board-picker.js";
import { sentences, t, tn } from "../words.js";
import { recent } from "./recent.js";

// For the estimate alone: how long a game between casual players tends to be.
const USUAL_MOVES = 35;
const USUAL_MOVE_SECONDS = 3;

/** @type {Record<string, string>} */
const ABOUT = {
  arena: t("Finish a game, and get another in seconds. Anyone can join late, pause and come back."),
  knockout: t("Winners go through, and losers are out."),
  round_robin: t("Everyone plays everyone, round by round."),
};

/** @typedef {{format: string, size: number, clock: TimeControl, rounds: number, seconds: number}} Settings */

const form = $("form");
/** @type {Fields} */
const fields = form.elements;

function update() {
  const board = { ...showBoard(fields), variant: fields.preset.value.split(",")[2] };
  describe(board);
  const format = fields.format.value;
  const isArena = format === "arena";
  const applies = { minutes: isArena, entrants: !isArena, rounds: format === "round_robin" };
  for (const [name, isShown] of Object.entries(applies)) {
    fields[name].closest("label").hidden = fields[name].disabled = !isShown;
  }
  const settings = {
    ...board,
    format,
    name: fields.title.value.trim() || null,
    clock: readClock(fields),
    rounds: (applies.rounds && Number(fields.rounds.value)) || null,
    seconds: isArena ? 60 * fields.minutes.value : null,
  };
  fill($("#about"), ABOUT[format]);
  fill($("#length"), isArena ? arenaLength(settings) : length(settings));
  return settings;
}

/**
 * The seconds that a game usually takes, and at most.
 * @param {Settings} settings
 */
function gameSeconds({ size, clock }) {
  /** @param {number} moves */
  const onClocks = (moves) => 2 * clock.seconds + moves * clock.increment;
  const moves = Math.min(size * size, USUAL_MOVES);
  return [Math.min(moves * USUAL_MOVE_SECONDS, onClocks(moves)), onClocks(size * size)];
}

/** @param {Settings} settings */
function arenaLength(settings) {
  const games = Math.ceil(settings.seconds / (gameSeconds(settings)[0] + data.grace));
  return sentences(
    tn("About {n} game each.", "About {n} games each.", games),
    t("When time is up, games in play finish and count."),
  );
}

/** @param {Settings} settings */
function length(settings) {
  const byEntrants = data.rounds[settings.format];
  const full = byEntrants[Number(fields.entrants.value)];
  if (!full) return t("This format takes 2 to {most} players.", { most: byEntrants.length - 1 });
  const rounds = Math.min(full, settings.rounds ?? full);
  const [usual, most] = gameSeconds(settings).map((game) =>
    amount(Math.ceil((rounds * 2 * (game + data.grace)) / 60), "minute"),
  );
  return tn(
    "{n} round of two games: about {usual}, and {most} at most.",
    "{n} rounds of two games: about {usual}, and {most} at most.",
    rounds,
    { usual, most },
  );
}

lengthenWithSize(fields);
form.oninput = update;
on("submit", "main form", () => create("/tournaments", update(), (id) => `/t/${id}`));
addEventListener("pageshow", update); // by now the browser has restored any earlier choices
update();

const tiles = recent().map(({ id, name }) =>
  el("a", { class: "tile", href: `/t/${id}` }, el("strong", {}, name)),
);
fill($("#recent div"), tiles);
$("#recent").hidden = !tiles.length;
