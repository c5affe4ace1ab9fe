// The home page: a board on which a press begins a game, and the choices around it.

import { challenge, eventually, fetched, startGame } from "../api.js";
import { Board } from "../board.js";
import { $, $$, data, fill, on, set } from "../dom.js";
import { recall, remember } from "../memory.js";
import { guessed } from "../notation.js";
import { t } from "../words.js";

/** @param {string} name */
const chosen = (name) => $(`input[name=${name}]:checked`).value;
const game = () => data.games[chosen("game")];
/** @type {Board} */
let board;
/** @type {boolean | null} */
let winsToss = null; // kept, so that a press after a lost answer asks for the same game
/** @type {{cell?: number} | null} */
let starting = null; // while a game is being made: the cell that was pressed, if one was

function draw() {
  const { rules, position, goal, top } = game();
  if (board?.size !== rules.size) board = new Board($("#board"), rules.size, play);
  const cell = starting?.cell;
  const shown = cell === undefined ? position : guessed(position, cell, "X");
  board.draw({ ...shown, last: cell, turn: starting ? null : "X" });
  $(`input[name=any-level][value=${chosen("level")}]`).checked = true;
  fill($("#goal"), goal);
  fill($("#prompt"), starting ? t("Starting your game…") : cue(top));
  fill($("[value=hard] + span b"), top[chosen("starter")]);
}

/**
 * A cell makes the player first, whoever was to start, and the top bot's name depends on that.
 * @param {Featured["top"]} top
 */
function cue(top) {
  if (chosen("starter") === "me") return t("Press a cell to play the bot.");
  const name = chosen("level") === "hard" ? top.me : $("[name=level]:checked + span b").textContent;
  // Translators: {name} is a bot's level, such as "Medium".
  return t("Press a cell to go first, against {name}.", { name });
}

/** @param {{seats: string[], first_move?: number, first?: Mark}} settings */
async function start(settings) {
  if (starting) return;
  starting = { cell: settings.first_move };
  draw();
  if (await startGame({ ...game().rules, ...settings })) return;
  starting = null;
  draw();
}

/** @param {number} cell */
const play = (cell) => start({ seats: ["me", chosen("level")], first_move: cell });

function isFirst() {
  winsToss ??= Math.random() < 0.5;
  return { me: true, bot: false, toss: winsToss }[chosen("starter")];
}

/** @param {string} other */
const seatsWith = (other) => (isFirst() ? ["me", other] : [other, "me"]);

/** Also after Back, which may show the page as it was left, though a game has changed a choice. */
function reset() {
  for (const radio of $$(".start input[type=radio]")) {
    if (radio.value === recall(radio.name)) radio.checked = true;
  }
  winsToss = null;
  starting = null;
  draw();
}

const followYours = () => data.me && eventually(() => import("../player/yours.js"));

on("change", ".start input[type=radio]", (radio) => {
  const name = radio.name === "any-level" ? "level" : radio.name;
  $(`input[name=${name}][value=${radio.value}]`).checked = true;
  remember(name, radio.value);
  draw();
});
$("#play-bot").onclick = () => start({ seats: seatsWith(chosen("level")) });
$("#play-friend").onclick = () => start({ seats: seatsWith("open") });
$("#one-screen").onclick = () => start({ seats: ["me", "me"], first: isFirst() ? "X" : "O" });
on("click", "[data-invite]", ({ dataset }) =>
  challenge(dataset.invite, { ...game().rules, seats: seatsWith("open") }),
);
on("click", "[data-drop]:not([aria-disabled])", async (button) =>
  (await fetched(() => import("../player/yours.js")))?.drop(button),
);
on("click", "#new-player", async () =>
  (await fetched(() => import("../player/account.js")))?.startAnew($(".foot a").textContent),
);

addEventListener("pageshow", ({ persisted }) => (persisted || !starting) && reset());
addEventListener("player", followYours);
reset();
followYours();

const forgotten = recall("forgotten", "sessionStorage");
remember("forgotten", null, "sessionStorage");
if (forgotten) {
  const text = t("{name} is forgotten, and the name is erased everywhere.", { name: forgotten });
  fill(set($("#forgotten"), { hidden: false }), text);
}
