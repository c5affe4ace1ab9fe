// A game's page: whenever anything changes, all of it is drawn again from the session.

import { eventually, fetched } from "../api.js";
import { Board } from "../board.js";
import { celebrate } from "../celebrate.js";
import { controls } from "../controls.js";
import { enableCopying } from "../copy.js";
import { $, announce, data, focus, keepingFocus, wait } from "../dom.js";
import { cellsOf } from "../notation.js";
import { goTo, isAttended } from "../travel.js";
import { tc } from "../words.js";
import { ACTIONS } from "./actions.js";
import { drawLevels } from "./again.js";
import { drawFacts, drawTiming, fitRule } from "./facts.js";
import { drawLobby } from "./lobby.js";
import { gatherNews } from "./news.js";
import { drawReactions, enableReactions, showReaction } from "./reactions.js";
import { drawSeats } from "./seats.js";
import { Session } from "./session.js";
import { enableMute, play } from "./sounds.js";
import { detail, headline, whyIdle } from "./status.js";

const TIMING_MS = 250;
const ATTENDED_MS = 30_000;
const REPLAY_MS = 2000; // for which a finished game's page waits for it, so that nothing jumps
const HINT = { text: "✓", tone: "hint", label: tc("cell", "hint") };

const fifteen = $("#fifteen input");
const tournament = data.state.tournament
  ? await eventually(() => import("../tournament/at-game.js"))
  : null;
const game = new Session(data.state, onChange, showReaction);
const drawControls = controls($("#controls"), ACTIONS);
/** @type {Widget} */
let board;
/** @type {import("./replay.js").Replay} */
let replay;
/** @type {Promise<typeof import("./replay.js")>} */
let replayCode;
/** Whether the game was given up for a new one, which is about to open. Its end is not shown. */
let isReplaced = false;

/** @param {boolean} isNew */
function onChange(isNew) {
  if (isNew) respond(game.before, game.state);
  if (isReplaced) return;
  draw();
  if (isNew && game.before.status !== game.state.status) fitRule(game);
}

/**
 * What a change sets off, beyond being drawn.
 * @type {(before: State, state: State) => void}
 */
function respond(before, state) {
  /** @param {State} state */
  const seated = ({ seats }) => seats.filter(({ name }) => name).length;
  gatherNews(game);
  if (state.status !== before.status) $("dialog[role=alertdialog]")?.close(); // its question has passed
  if (state.next_game && !before.next_game) {
    isReplaced = !before.outcome && state.outcome.reason === "cancelled" && isAttended(ATTENDED_MS);
    followRematch(`/g/${state.next_game}${location.search}`);
  } else if (state.outcome && !before.outcome) {
    play(game.result ?? "draw");
    if (game.own.some(({ result }) => result === "win")) celebrate($("#board"));
    if (game.own.length) tournament?.finish(game, draw);
  } else if (state.moves.length > before.moves.length) {
    play("move");
  } else if (seated(state) > seated(before)) {
    play("arrival");
  }
}

/** @param {string} url */
async function followRematch(url) {
  while (!isAttended(ATTENDED_MS)) await wait(TIMING_MS);
  goTo(url);
}

function draw() {
  if (board) keepingFocus(drawParts, moveFocus);
}

/** To somewhere that ignores Enter, so that one press too many does nothing. */
function moveFocus() {
  focus(game.isPlaying ? $("#board") : ($("#fill[open]:not([hidden]) div") ?? $("#controls")));
}

function drawParts() {
  if (game.state.outcome && !replay) loadReplay();
  keepingFocus(
    () => replay?.draw(board),
    () => focus($("[data-step=forward]")),
  );
  drawSeats(game);
  drawControls(game);
  drawLevels(game);
  drawLobby(game);
  drawBoard();
  drawReactions(game);
  drawFacts(game);
  drawStatus();
  document.title = `${headline(game)} · ttt`;
  $("#handoff").hidden = !game.own.length;
  // An invitation or a review needs the room that large seats would take.
  $("main").classList.toggle("roomy", !$("#invitation:not([hidden]), .reviewed"));
  $("main").classList.toggle("hinting", game.isHinting);
  const { clock, tournament: event } = game.state;
  $("main").classList.toggle("racing", Boolean(clock && !event && game.isPlaying && !game.isAlone));
  $("main").classList.toggle("offline", !game.online);
}

function drawStatus() {
  if (board && !isReplaced) announce(headline(game), detail(game, board));
}

function drawBoard() {
  const { state } = game;
  const isReplay = Boolean(state.outcome && replay);
  const moves = isReplay ? game.moves.slice(0, replay.step) : game.moves;
  const position = isReplay ? replay.position : game.position;
  const hint = game.hint === null ? {} : { [game.hint]: HINT };
  const turn = game.canMove ? game.seatOfMove(game.moves.length).mark : null;
  board.draw({
    cells: cellsOf(position),
    details: position.details,
    turn,
    // A waiting game lists no cells, but its first move may be made.
    legal: state.status === "waiting" ? null : position.legal,
    last: moves.at(-1),
    lines: state.outcome && moves.length === game.moves.length ? [state.outcome.line] : [],
    notes: isReplay ? replay.notes : hint,
    over: Boolean(state.outcome),
    idle: whyIdle(game),
  });
  for (const seat of state.seats) {
    $("#board").classList.toggle(seat.mark, seat.mark === turn);
    $(`.seat.${seat.mark}`).classList.toggle("won", seat.result === "win");
  }
}

async function loadReplay() {
  const code = await (replayCode ??= eventually(() => import("./replay.js")));
  replay ??= new code.Replay(game, draw);
  draw();
}

/** The view is in the address, so it is this player's alone and lasts through a reload. */
async function chooseView() {
  /** @param {number} cell */
  const onPlay = (cell) => game.move(cell);
  const code = fifteen?.checked && (await fetched(() => import("../numbers.js")));
  if (fifteen && !code) fifteen.checked = false;
  board = code
    ? new code.Numbers($("#board"), onPlay)
    : new Board($("#board"), game.state.size, onPlay);
  draw();
}

if (fifteen) {
  const view = new URLSearchParams(location.search).get("view") ?? game.state.view;
  fifteen.checked = view === "fifteen";
  fifteen.onchange = () => {
    history.replaceState(null, "", `?view=${fifteen.checked ? "fifteen" : "grid"}`);
    chooseView();
  };
}
$("#handoff").onclick = async () => (await fetched(() => import("../account.js")))?.handOff();
setInterval(() => drawTiming(game), TIMING_MS);
setInterval(drawStatus, TIMING_MS); // it says when a wait has grown long
addEventListener("pageshow", () => {
  if (!isReplaced) return;
  isReplaced = false; // Back has restored the page
  draw();
});
enableCopying();
matchMedia("(orientation: portrait)").onchange = () => fitRule(game);
enableMute();
enableReactions(game);
tournament?.begin(game);
if (game.state.clock) eventually(() => import("./clocks.js")).then((code) => code.runClocks(game));
await chooseView();
if (game.state.outcome) await Promise.race([loadReplay(), wait(REPLAY_MS)]);
fitRule(game);
$("main").classList.add("drawn");
if (game.isPlaying) focus($("#board")); // so that Tab or an arrow goes to a cell
