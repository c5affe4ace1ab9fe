// A tournament's page, from its lobby to its winner.

import { asPlayer, patiently, refused, singly } from "../api.js";
import { controls } from "../controls.js";
import "../copy.js";
import { confirm } from "../dialog.js";
import { $, announce, data, fill, focus, keepingFocus, on, toast, wait } from "../dom.js";
import { duration } from "../notation.js";
import { goTo } from "../travel.js";
import { sentences, t, tc } from "../words.js";
import { takeName } from "./joining.js";
import { lobby } from "./lobby.js";
import { follow, unfold } from "./news.js";
import { noteVisit } from "./recent.js";
import { drawResults } from "./results.js";
import { detail, entry, headline, isOut } from "./status.js";

const TICK_MS = 250;
const NEWS_MS = 1500;

let event = unfold(data.digest);
let online = true;
let isPressed = false;
/** @type {(value?: unknown) => void} */
let onNews;

const isOn = () => event.status === "playing";
const isIn = () => event.own && !event.own.hasLeft;

const drawLobby = lobby(act, draw);
const drawControls = controls($("#controls"), [
  {
    kind: "primary",
    label: () => event.ownPairing?.live && t("Go to your game"),
    run: () => goTo(`/g/${event.ownPairing.live}`),
  },
  {
    kind: "primary",
    label: () =>
      event.isCreator &&
      event.status === "waiting" &&
      event.present.length > 1 &&
      t("Start tournament"),
    run: () => act("start"),
  },
  {
    kind: "primary",
    label: () => event.open && isIn() && event.own.status !== "in" && t("I’m back"),
    run: () => act("join"),
  },
  {
    label: () => isOn() && event.open && event.own?.status === "in" && tc("a button", "Pause"),
    run: () => act("pause"),
  },
  {
    label: () => isOn() && isIn() && !isOut(event) && tc("a tournament", "Leave"),
    run: () => remove(event.own),
  },
  {
    label: () =>
      event.isCreator &&
      event.status !== "finished" &&
      (isOn() ? t("End early") : t("Call it off")),
    run: end,
  },
  {
    label: () => event.status === "finished" && t("Run another"),
    run: () => goTo("/tournaments"),
  },
  {
    kind: "project",
    label: () => document.fullscreenEnabled && t("Full screen"),
    run: () => document.documentElement.requestFullscreen().catch(() => {}), // not allowed
  },
]);

/**
 * Says whether it was done, once the news of it has come, so that a second press finds it gone.
 * @type {(action: string, body?: object) => Promise<boolean>}
 */
async function act(action, body) {
  const heard = new Promise((resolve) => (onNews = resolve));
  const reply = await patiently(asPlayer("POST", `/tournaments/${event.id}/${action}?quiet`, body));
  if (refused(reply)) return false;
  await Promise.race([heard, wait(NEWS_MS)]);
  return true;
}

async function end() {
  const underWay =
    event.format === "knockout"
      ? t("Games in play are called off, and nobody wins.")
      : t("Games in play are called off, and the standings are final.");
  const text = event.hasBegun ? underWay : t("Nobody can join or play it after this.");
  const question = {
    title: t("End the tournament now?"),
    text,
    yes: t("Yes, end it"),
    no: t("Carry on"),
  };
  if (await confirm(question)) await act("end");
}

/** @param {Entrant} entrant */
async function remove({ id, name }) {
  const withdrawing = [
    t("A game in play counts as resigned."),
    event.format !== "arena" && t("You forfeit all later games."),
    event.open ? t("You can join again.") : t("This cannot be undone."),
  ];
  const question =
    id === data.me
      ? {
          title: t("Leave the tournament?"),
          text: sentences(...withdrawing),
          yes: t("Yes, leave"),
          no: t("Stay in"),
        }
      : {
          title: t("Remove {name}?", { name }),
          text: t("They forfeit any unfinished games, lose their place, and cannot come back."),
          yes: t("Yes, remove"),
        };
  if (await confirm(question)) await act("remove", { entrant: id });
}

/** @param {Tournament} latest */
function take(latest) {
  const wasIn = isIn();
  if (event.status === "waiting" && latest.status !== "waiting") $("details#how").open = false;
  event = latest;
  if (wasIn && !isIn()) toast(t("You are out of the tournament."));
  draw();
  onNews?.();
}

function draw() {
  // Never to a button, where one press too many would do something.
  keepingFocus(drawParts, () => focus($("#entrants-title") ?? $("#controls")));
}

function drawParts() {
  const hasGames = isIn() && !isOut(event) && event.status !== "finished";
  const offline = hasGames
    ? t("Reconnecting… your next game may start meanwhile.")
    : t("Reconnecting… the results are saved.");
  announce(headline(event), online ? detail(event) : offline);
  drawControls();
  drawTime();
  const isBarred = isIn() || event.own?.status === "removed";
  $("#join").hidden = !event.open || isBarred;
  fill($("#entry"), entry(event));
  fill($(".code"), event.code ?? "");
  $(".scan p").hidden = !event.code;
  $("#bye-rule")?.toggleAttribute("hidden", !event.bye_points);
  if (event.status !== "waiting") $("#lobby")?.remove();
  else if (!isPressed) drawLobby(event);
  if (!isPressed) drawResults(event, event.isCreator && isOn() && remove);
  $("main").classList.toggle("decided", Boolean(event.winner));
}

/** An outage stops the arena's time, so it stands still here too. */
function drawTime() {
  $("#time").hidden = !(isOn() && event.open);
  if (online && !$("#time").hidden)
    fill($("#time b"), duration(Math.max(event.endsAt - performance.now(), 0)));
}

// A link or button that was drawn afresh between a press and its release would miss the click.
$("main").onpointerdown = () => (isPressed = true);
for (const release of ["pointerup", "pointercancel", "contextmenu"]) {
  addEventListener(release, () => {
    if (isPressed) setTimeout(draw, TICK_MS);
    isPressed = false;
  });
}

follow(take, (isOnline) => {
  online = isOnline;
  draw();
});
setInterval(drawTime, TICK_MS);
on(
  "submit",
  "#join",
  singly(async () => (await takeName()) && act("join")),
);
noteVisit(event);
draw();
$("main").classList.add("drawn");
