// The home page: a board on which a press begins a game, and the choices around it.

import { challenge, eventually, fetched, startGame } from "../api.js";
import { Board } from "../board.js";
import { $, $$, data, write } from "../dom.js";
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
  board.draw({
    ...position,
    ...guessed(position, cell, "X"),
    last: cell,
    turn: starting ? null : "X",
  });
  $(`input[name=any-level][value=${chosen("level")}]`).checked = true;
  write($("#goal"), goal);
  write($("#prompt"), starting ? t("Starting your game…") : cue(top));
  write($("[value=hard] + span b"), top[chosen("starter")]);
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

/** @param {{seats: string[], first_move?: number}} settings */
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

/** @param {string} other */
function seatsWith(other) {
  winsToss ??= Math.random() < 0.5;
  const isFirst = { me: true, bot: false, toss: winsToss }[chosen("starter")];
  return isFirst ? ["me", other] : [other, "me"];
}

/** Also after Back, which may show the page as it was left, though a game has changed a choice. */
function reset() {
  for (const radio of $$(".start input[type=radio]")) {
    if (radio.value === recall(radio.name)) radio.checked = true;
  }
  winsToss = null;
  starting = null;
  draw();
}

const followYours = () => data.me && eventually(() => import("../yours.js"));

$(".start").onchange = ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "radio") return;
  const name = target.name === "any-level" ? "level" : target.name;
  $(`input[name=${name}][value=${target.value}]`).checked = true;
  remember(name, target.value);
  draw();
};
$("#play-bot").onclick = () => start({ seats: seatsWith(chosen("level")) });
$("#play-friend").onclick = () => start({ seats: seatsWith("open") });
$("#one-screen").onclick = () => start({ seats: ["me", "me"] });
$("#yours").addEventListener("click", ({ target }) => {
  const { dataset } = /** @type {HTMLElement} */ (target);
  if (dataset.invite) challenge(dataset.invite, { ...game().rules, seats: seatsWith("open") });
});
$("#new-player")?.addEventListener("click", async () =>
  (await fetched(() => import("../account.js")))?.startAnew($(".foot a").textContent),
);

addEventListener("pageshow", ({ persisted }) => (persisted || !starting) && reset());
addEventListener("player", followYours);
reset();
followYours();

const forgotten = recall("forgotten", "sessionStorage");
remember("forgotten", null, "sessionStorage");
if (forgotten) {
  $("#forgotten").hidden = false;
  write(
    $("#forgotten"),
    t("{name} is forgotten, and the name is erased everywhere.", { name: forgotten }),
  );
}
