// A tournament's page, from its lobby to its winner.

import { $, announce, fill, focus, keepingFocus, toast } from "../dom.js";
import { duration } from "../notation.js";
import { controls } from "../parts/controls.js";
import "../parts/copy.js";
import { t } from "../words.js";
import { ACTIONS } from "./actions.js";
import { event, follow } from "./event.js";
import "./joining.js";
import { drawLobby } from "./lobby.js";
import { noteVisit } from "./recent.js";
import { drawResults } from "./results.js";
import { detail, entry, headline, reconnecting } from "./status.js";

const TICK_MS = 250;

const drawControls = controls($("#controls"), ACTIONS);
let online = true;
let isPressed = false;

/** @param {typeof event} before */
function respond(before) {
  if (before.status === "waiting" && event.status !== "waiting") $("details#how").open = false;
  if (before.isIn && !event.isIn) toast(t("You are out of the tournament."));
  draw();
}

function draw() {
  // Never to a button, where one press too many would do something.
  keepingFocus(drawParts, () => focus($("#entrants-title") ?? $("#controls")));
}

function drawParts() {
  announce(headline(), online ? detail() : reconnecting());
  drawControls();
  drawTime();
  $("#join").hidden = !event.open || event.isIn || event.own?.status === "removed";
  fill($("#entry"), entry());
  fill($(".code"), event.code);
  $(".scan p").hidden = !event.code;
  $("#bye-rule")?.toggleAttribute("hidden", !event.bye_points);
  $("main").classList.toggle("decided", Boolean(event.winner));
  if (isPressed) return;
  drawLobby();
  drawResults();
}

/** An outage stops the arena's time, so it stands still here too. */
function drawTime() {
  $("#time").hidden = !(event.isOn && event.open);
  if (online && !$("#time").hidden)
    fill($("#time b"), duration(Math.max(event.endsAt - performance.now(), 0)));
}

// A row that moved between a press and its release would miss the click.
$("main").onpointerdown = () => (isPressed = true);
for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(release, () => {
    if (isPressed) setTimeout(draw, TICK_MS);
    isPressed = false;
  });
}

follow(respond, (isOnline) => {
  online = isOnline;
  draw();
});
setInterval(drawTime, TICK_MS);
noteVisit(event);
draw();
$("main").classList.add("drawn");
