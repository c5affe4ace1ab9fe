// What waits for the player, live: in the navigation, in the tab's title, and as the event `inbox`.

import { eventually } from "../api.js";
import { $, data, el, fill, set, toast, wait } from "../dom.js";
import { ask, connect, hear, isPassing, keepAsking } from "../live.js";
import { recall } from "../memory.js";
import { goTo, isAttended } from "../travel.js";
import { sentences, t, tc } from "../words.js";

const RESULT_MS = 3000; // to take in one tournament game's result, before the next
const ATTENDED_MS = 300_000;
const LOOK_MS = 250;
const WORDS = {
  tournament: t("Your game is on"),
  turn: t("Your turn"),
  challenge: t("A challenge"),
  offer: t("An offer"),
  result: t("A result"),
  notice: tc("in the inbox", "News"),
};

const shownGame = location.pathname.match(/^\/g\/(\w+)/)?.[1];
const alerts = () => eventually(() => import("./alerts.js"));
const isInPlay = data.state?.seats.some(
  ({ player, may }) => player === data.me && may.includes("resign"),
);
let tournamentGames = isInPlay && data.state.tournament ? [shownGame] : [];
/** @type {Promise<void> | null} */
let pause = null;
let prefix = "";
let hasOffered = false;
/** @type {number} */
let looking;

async function refresh() {
  /** @type {Reply<Inbox>} */
  const reply = await keepAsking("inbox", { brief: true });
  if (isPassing(reply)) return;
  $("#outdated").hidden = reply.ok || !data.me;
  if (reply.ok) take(reply);
  else show([]);
}

/** @param {InboxItem[]} items */
const countGames = (items) => new Set(items.map(({ game }) => game)).size;

/** @param {Inbox} inbox */
function take(inbox) {
  const { more = 0 } = inbox;
  const here = inbox.items.filter(({ game }) => game === shownGame).map(({ kind }) => kind);
  const elsewhere = inbox.items.filter(({ game }) => game !== shownGame);
  show(elsewhere, more, here.includes("offer"));
  if (!document.hidden) witness(inbox, here, elsewhere);
  navigator.setAppBadge?.(countGames(inbox.items) + more).catch(() => {});
  goToTournamentGame(inbox.items);
  dispatchEvent(new CustomEvent("inbox", { detail: inbox }));
}

/**
 * What a visible page has shown needs no notification, and its own game is news no longer.
 * @type {(inbox: Inbox, here: InboxItem["kind"][], elsewhere: InboxItem[]) => void}
 */
function witness({ games, unseen, more }, here, elsewhere) {
  if (unseen) ask("seen", { games: unseen });
  if (here.includes("result") || here.includes("notice")) ask("watch", { game: shownGame });
  if (recall("alerts") && !more)
    alerts().then((code) => code.keepOnly(elsewhere.map(({ game }) => game)));
  const isLeftWaiting = ["waiting", "playing"].includes(games[shownGame]) && !here.length;
  if (isLeftWaiting && !hasOffered && !recall("offered") && !$("main.racing")) {
    hasOffered = true;
    alerts().then((code) => code.offer($("#invitation") ?? $("#controls")));
  }
}

/** @param {InboxItem[]} items */
function show(items, more = 0, hasOffer = false) {
  const count = countGames(items) + more;
  const [first] = items;
  const words = count === 1 ? WORDS[first.kind] : t("Waiting for you");
  const href = count === 1 ? `/g/${first.game}` : "/#yours";
  const label = el("span", { class: "unseen" }, t("Inbox:"), " ");
  set($("#inbox a"), { hidden: !first, href });
  fill($("#inbox a"), label, el("b", { class: "badge" }, count), " ", el("span", {}, words));
  const title = document.title.slice(document.title.startsWith(prefix) ? prefix.length : 0);
  prefix = (first ? `(${count}) ` : "") + (hasOffer ? `${WORDS.offer} · ` : "");
  document.title = prefix + title;
}

/**
 * Once for each game and tab, so that a player who leaves it on purpose is not bounced back.
 * @param {InboxItem[]} items
 */
async function goToTournamentGame(items) {
  const wasPlaying = tournamentGames.includes(shownGame);
  tournamentGames = items.filter(({ kind }) => kind === "tournament").map(({ game }) => game);
  if (wasPlaying && !tournamentGames.includes(shownGame)) pause = wait(RESULT_MS);
  await pause;
  goWhenFree();
}

function goWhenFree(hasSaid = false) {
  clearTimeout(looking);
  const next = tournamentGames.find((game) => !recall(`visited.${game}`, "sessionStorage"));
  if (!next || tournamentGames.includes(shownGame)) return;
  const isRacing = Boolean($("main.racing")); // leaving would lose the game on show, on time
  if (!isRacing && isAttended(ATTENDED_MS)) return goTo(`/g/${next}`);
  const how = isRacing ? t("It opens after this game.") : t("Touch the page to open it.");
  if (!isRacing || !hasSaid)
    toast(sentences(t("Your tournament game is on. The clock will not wait."), how));
  looking = setTimeout(goWhenFree, LOOK_MS, true);
}

hear("inbox", take);
connect(refresh);
$("#outdated button").onclick = () => location.reload();

// Pages write their own titles, and need know nothing of this.
new MutationObserver(() => {
  if (!document.title.startsWith(prefix)) document.title = prefix + document.title;
}).observe($("title"), { childList: true });
