// A game's page: whenever anything changes, all of it is drawn again from the session.

import { fetched } from "../api.js";
import { Board } from "../board.js";
import { controls } from "../controls.js";
import { enableCopying } from "../copy.js";
import { $, announce, data, focus, keepingFocus } from "../dom.js";
import { cellsWith } from "../notation.js";
import { ACTIONS } from "./actions.js";
import { drawFacts } from "./facts.js";
import { drawLobby } from "./lobby.js";
import { drawReactions, enableReactions, showReaction } from "./reactions.js";
import { drawSeats } from "./seats.js";
import { Session } from "./session.js";
import { enableMute, play } from "./sounds.js";
import { detail, headline } from "./status.js";

const RESULT_MS = 4000; // to take in a tournament game's result, before going back
const HINT = { text: "✓", tone: "win", label: "hint" };

const fifteen = $("#fifteen input");
const game = new Session(data.state, onChange, showReaction);
const drawControls = controls($("#controls"), ACTIONS);
let board, replay;

function onChange(isNew) {
  if (isNew) respond(game.before, game.state);
  draw();
}

/** What a change sets off, beyond being drawn. */
function respond(before, state) {
  const seated = ({ seats }) => seats.filter(({ name }) => name).length;
  if (state.next_game && !before.next_game) {
    location.assign(`/g/${state.next_game}${location.search}`);
  } else if (state.outcome && !before.outcome) {
    $("[role=alertdialog]")?.close(); // there is nothing left to resign
    play({ win: "win", loss: "loss" }[game.result] ?? "end");
    if (state.tournament && game.own.length) {
      setTimeout(() => location.assign(`/t/${state.tournament}`), RESULT_MS);
    }
  } else if (state.moves.length > before.moves.length) {
    play("move");
  } else if (seated(state) > seated(before)) {
    play("arrival");
  }
}

function draw() {
  if (board) keepingFocus(drawParts, moveFocus);
}

/** Undo and Redo pass it to each other, so that one press too many plays no move. */
function moveFocus(from) {
  const alike = from.matches(".rewind") ? $(".rewind:not([hidden])") : $("#fill[open] button");
  if (game.isPlaying && !alike) board.focus();
  else focus(alike ?? $("#controls :not([hidden])"));
}

function drawParts() {
  const nameOf = (cell) => board.nameOf(cell);
  if (game.state.outcome && !replay) loadReplay();
  keepingFocus(
    () => replay?.draw(nameOf),
    () => focus($("[data-step=forward]")),
  );
  drawBoard();
  drawSeats(game);
  drawLobby(game);
  drawControls(game);
  drawReactions(game);
  drawFacts(game);
  announce(headline(game), detail(game, nameOf));
  document.title = `${headline(game)} · ttt`;
  $("#handoff").hidden = !game.own.length;
  $("main").classList.toggle("offline", !game.online);
}

function drawBoard() {
  const { state, pending } = game;
  const isReplay = Boolean(state.outcome && replay);
  const moves = isReplay ? game.moves.slice(0, replay.step) : game.moves;
  const position = isReplay ? replay.position : state;
  const hint = game.hint === null ? {} : { [game.hint]: HINT };
  board.draw({
    cells: cellsWith(position, pending?.cell, state.turn),
    turn: game.canMove ? state.turn : null,
    legal: position.legal,
    last: moves.at(-1),
    lines: state.outcome && moves.length === game.moves.length ? [state.outcome.line] : [],
    notes: isReplay ? replay.notes : hint,
    over: Boolean(state.outcome),
  });
}

/** If the connection has just dropped, the drawing that follows its return tries again. */
async function loadReplay() {
  const code = await import("./replay.js").catch(() => null);
  if (!code) return;
  replay ??= new code.Replay(game, draw);
  draw();
}

/** The view is in the address, so it is this player's alone and lasts through a reload. */
async function chooseView() {
  const onPlay = (cell) => game.move(cell);
  const code = fifteen?.checked && (await fetched(import("../numbers.js")));
  if (fifteen && !code) fifteen.checked = false;
  board = code
    ? new code.Numbers($("#board"), onPlay)
    : new Board($("#board"), game.state.size, onPlay);
  draw();
}

if (fifteen) {
  fifteen.checked = new URLSearchParams(location.search).get("view") === "fifteen";
  fifteen.onchange = () => {
    history.replaceState(null, "", location.pathname + (fifteen.checked ? "?view=fifteen" : ""));
    chooseView();
  };
}
$("#handoff").onclick = async () => (await fetched(import("../account.js")))?.handOff();
enableCopying();
enableMute();
enableReactions(game);
if (game.state.clock) (await import("./clocks.js")).runClocks(game);
await chooseView();
if (game.state.outcome) await loadReplay();
$("main").classList.add("drawn");
if (game.isPlaying) focus($("#board")); // so that the first Tab goes to a cell

// An entrant who watches or replays a game between rounds must not miss their own next one.
if (game.state.tournament && data.me && !game.isPlaying) {
  const { follow, goToOwnGame } = await import("../tournament/follow.js");
  follow(game.state.tournament, goToOwnGame);
}
