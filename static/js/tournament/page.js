// A tournament's page, from its lobby to its winner.

import { asPlayer, refused } from "../api.js";
import { controls } from "../controls.js";
import { enableCopying } from "../copy.js";
import { confirm } from "../dialog.js";
import { $, announce, data, el, fill, focus, keepingFocus, toast } from "../dom.js";
import { count } from "../notation.js";
import { follow, goToOwnGame, ownGame, ownPairing } from "./follow.js";
import { noteVisit } from "./recent.js";
import { namesOf, results, roundName } from "./results.js";

let event = data.tournament;
let online = true;
let drawnVersion = null;

const isCreator = () => event.creator === data.me;
const isEntrant = () => event.entrants.some(({ id }) => id === data.me);

const drawControls = controls($("#controls"), [
  {
    kind: "primary",
    label: () => ownGame(event) && "Go to your game",
    run: () => location.assign(`/g/${ownGame(event)}`),
  },
  {
    kind: "primary",
    label: () =>
      isCreator() && event.status === "waiting" && event.entrants.length > 1 && "Start tournament",
    run: () => act("start"),
  },
  {
    label: () => isCreator() && { waiting: "Call it off", playing: "End early" }[event.status],
    run: end,
  },
  {
    label: () => event.status === "finished" && "Run another",
    run: () => location.assign("/tournaments"),
  },
]);

follow(event.id, take, (isOnline) => {
  online = isOnline;
  draw();
});

async function act(action, body) {
  const reply = await asPlayer("POST", `/tournaments/${event.id}/${action}`, body);
  if (!refused(reply)) take(reply);
}

async function end() {
  const after = event.format === "knockout" ? "nobody wins" : "the standings stay as they are";
  const text = event.rounds.length
    ? `Games in progress are called off, and ${after}.`
    : "Nobody will be able to join or play it.";
  const question = { title: "End the tournament now?", text, yes: "Yes, end it", no: "Carry on" };
  if (await confirm(question)) act("end");
}

function take(latest) {
  const wasEntrant = isEntrant();
  if (latest.version >= event.version) event = latest;
  if (wasEntrant && !isEntrant()) toast("You are no longer in this tournament.");
  draw();
}

function draw() {
  // In the lobby, a heading: on a button, one press too many would remove an entrant.
  keepingFocus(drawParts, () => focus($("#entrants-title") ?? $("#controls :not([hidden])")));
}

function drawParts() {
  announce(headline(), online ? detail() : "Reconnecting… the tournament is safe.");
  drawControls();
  if (event.status === "waiting") drawLobby();
  else $("#lobby")?.remove();
  if (drawnVersion !== event.version) fill($("#results"), results(event));
  drawnVersion = event.version;
  $("main").classList.toggle("decided", Boolean(event.winner));
  goToOwnGame(event);
}

function headline() {
  const { status, winner, entrants, rounds } = event;
  if (status === "waiting")
    return entrants.length ? count(entrants.length, "entrant") : "Nobody has joined yet";
  if (status === "playing")
    return roundName(event, rounds.length - 1).replace(/\d+/, `$& of ${event.round_count}`);
  if (!winner) return rounds.length ? "Ended early" : "Called off";
  return winner === data.me ? "You win the tournament!" : `${namesOf(event).get(winner)} wins`;
}

function detail() {
  if (event.status === "finished")
    return event.winner && event.ended_early ? "It was ended early." : "";
  if (event.status === "waiting") {
    if (isCreator())
      return `Share the link, and start when everyone is in.${isEntrant() ? "" : " To play, join it too."}`;
    return isEntrant()
      ? "You are in. Keep this page open for your first game."
      : "Join to play, or stay to watch.";
  }
  if (!isEntrant()) return "Open any game to watch it.";
  if (ownGame(event)) return "Your game is on.";
  const isOut = event.format === "knockout" && ![null, data.me].includes(ownPairing(event)?.winner);
  if (isOut) return "You are out. Open any game to watch it.";
  if (event.rounds.length === event.round_count) return "You have played all your games.";
  return "Your next game opens by itself.";
}

function drawLobby() {
  const item = ([id, name]) => {
    const onclick = () => act("remove", { entrant: id });
    const remove = el("button", { "aria-label": `Remove ${name}`, "data-key": id, onclick }, "×");
    const who = el("span", { class: "who" }, name, id === data.me && " (you)");
    return el(
      "li",
      { class: id === data.me && "mine" },
      who,
      (isCreator() || id === data.me) && remove,
    );
  };
  fill($("#entrants"), [...namesOf(event)].map(item));
  $("#join").hidden = isEntrant();
  $("#add-bot").hidden = !isCreator();
}

$("#join")?.addEventListener("submit", async (submitted) => {
  submitted.preventDefault();
  const { value: name, defaultValue } = submitted.target.elements.nickname;
  if (name.trim() && name !== defaultValue && refused(await asPlayer("PATCH", "/me", { name })))
    return;
  await act("join");
});
$("#add-bot")?.addEventListener("submit", (submitted) => {
  submitted.preventDefault();
  act("bots", { bot: submitted.target.elements.bot.value });
});
enableCopying();
noteVisit(event);
draw();
$("main").classList.add("drawn");
