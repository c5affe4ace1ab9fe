// A game's page: whenever anything changes, all of it is drawn again from the session.

import { eventually, fetched } from "../api.js";
import { $, announce, fill, focus, keepingFocus, wait } from "../dom.js";
import { celebrate } from "../parts/celebrate.js";
import { controls } from "../parts/controls.js";
import { goTo, isAttended } from "../travel.js";
import { t, tc } from "../words.js";
import { ACTIONS } from "./actions.js";
import { drawLevels } from "./again.js";
import { drawFacts, fitRule, timing } from "./facts.js";
import { drawLobby } from "./lobby.js";
import { gatherNews } from "./news.js";
import { drawReactions } from "./reactions.js";
import { drawSeats } from "./seats.js";
import { game } from "./session.js";
import { play } from "./sounds.js";
import { detail, headline, whyIdle } from "./status.js";
import { chooseView, drawWidget } from "./view.js";

const TIMING_MS = 250;
const ATTENDED_MS = 30_000;
const REPLAY_MS = 2000; // for which a finished game's page waits for it, so that nothing jumps
const HINT = { text: "✓", tone: "hint", label: tc("cell", "hint") };

const tournament =
  game.state.tournament && (await eventually(() => import("../tournament/at-game.js")));
const drawControls = controls($("#controls"), ACTIONS);
/** @type {typeof import("../coach/replay.js")} */
let replay;
/** @type {Promise<void>} */
let replayComing;
/** Whether the game was given up for a new one, which is about to open. Its end is not shown. */
let isReplaced = false;

/** What a new state sets off, beyond being drawn. */
function respond() {
  const { before, state } = game;
  /** @param {State} state */
  const seated = ({ seats }) => seats.filter(({ name }) => name).length;
  gatherNews();
  if (state.status !== before.status) $("dialog[role=alertdialog]")?.close(); // its question has passed
  if (state.next_game && !before.next_game) {
    isReplaced = !before.outcome && game.isCalledOff && isAttended(ATTENDED_MS);
    followRematch(`/g/${state.next_game}${location.search}`);
  } else if (state.outcome && !before.outcome) {
    play(game.result ?? "draw");
    if (game.own.some(({ result }) => result === "win")) celebrate($("#board"));
    if (game.own.length) tournament?.finish();
  } else if (state.moves.length > before.moves.length) {
    play("move");
  } else if (seated(state) > seated(before)) {
    play("arrival");
  }
}

/** @param {string} url */
async function followRematch(url) {
  while (!isAttended(ATTENDED_MS)) await wait(TIMING_MS);
  goTo(url, isReplaced);
}

/** To somewhere that ignores Enter, so that one press too many does nothing. */
function moveFocus() {
  focus(game.isPlaying ? $("#board") : ($("#fill[open]:not([hidden]) div") ?? $("#controls")));
}

function draw() {
  const { state } = game;
  if (state.outcome) replayComing ??= loadReplay();
  replay?.draw();
  drawSeats();
  drawControls();
  drawLevels();
  drawLobby();
  drawBoard();
  drawReactions();
  drawFacts();
  drawStatus();
  document.title = `${headline()} · ttt`;
  $("#handoff").hidden = !game.own.length;
  // An invitation or a review needs the room that large seats would take.
  $("main").classList.toggle("roomy", !$("#invitation:not([hidden]), .reviewed"));
  $("main").classList.toggle("hinting", game.isHinting);
  const isRacing = state.clock && !state.tournament && game.isPlaying && !game.isAlone;
  $("main").classList.toggle("racing", Boolean(isRacing));
  $("main").classList.toggle("offline", !game.online);
}

/** These also change with time alone. */
function drawStatus() {
  if (isReplaced) return;
  announce(headline(), detail());
  fill($("#timing"), timing());
}

function drawBoard() {
  const { state, position, moves } = game;
  const turn = game.canMove ? game.seatOfMove(moves.length).mark : null;
  drawWidget({
    ...position,
    turn,
    // A waiting game lists no cells, but its first move may be made.
    legal: game.isWaiting ? null : position.legal,
    last: moves.at(-1),
    lines: [state.outcome?.line ?? []],
    notes: game.hint === null ? {} : { [game.hint]: HINT },
    over: Boolean(state.outcome),
    idle: whyIdle(),
    ...(state.outcome && replay?.drawing()),
  });
  for (const { mark } of state.seats) $("#board").classList.toggle(mark, mark === turn);
}

async function loadReplay() {
  replay = await eventually(() => import("../coach/replay.js"));
  game.onChange();
}

await chooseView();
game.onChange = (isNew) => {
  if (isNew) respond();
  if (isReplaced) {
    announce(t("Starting your game…"));
    return drawWidget(game.position);
  }
  keepingFocus(draw, moveFocus);
  if (isNew && game.before.status !== game.state.status) fitRule();
};
game.begin();
$("#handoff").onclick = async () =>
  (await fetched(() => import("../player/account.js")))?.handOff();
setInterval(drawStatus, TIMING_MS);
addEventListener("pageshow", () => {
  isReplaced = false; // Back has restored the page
  game.onChange();
});
addEventListener("offered", fitRule); // notifications, in a card above it
matchMedia("(orientation: portrait)").onchange = fitRule;
if (game.state.clock) eventually(() => import("./clocks.js"));
await Promise.race([replayComing, wait(REPLAY_MS)]);
fitRule();
$("main").classList.add("drawn");
if (game.isPlaying) focus($("#board")); // so that Tab or an arrow goes to a cell
