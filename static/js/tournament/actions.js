// What can be done in a tournament, and the buttons that do it.

import { asPlayer, patiently, refused } from "../api.js";
import { data, el, wait } from "../dom.js";
import { hear } from "../live.js";
import { confirm } from "../parts/dialog.js";
import { goTo } from "../travel.js";
import { sentences, t, tc } from "../words.js";
import { event } from "./event.js";

const NEWS_MS = 1500;

/** @type {(value?: unknown) => void} */
let onNews;
hear("news", () => onNews?.());

/** @type {Control[]} */
export const ACTIONS = [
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
    label: () => event.open && event.isIn && event.own.status !== "in" && t("I’m back"),
    run: () => act("join"),
  },
  {
    label: () => event.isOn && event.open && event.own?.status === "in" && tc("a button", "Pause"),
    run: () => act("pause"),
  },
  {
    label: () => event.isOn && event.isIn && !event.isOut && tc("a tournament", "Leave"),
    run: leave,
  },
  {
    label: () =>
      event.isCreator &&
      event.status !== "finished" &&
      (event.isOn ? t("End early") : t("Call it off")),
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
];

/**
 * Says whether it was done, once the news of it has come, so that a second press finds it gone.
 * @type {(action: string, body?: object) => Promise<boolean>}
 */
export async function act(action, body) {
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
  const title = t("End the tournament now?");
  const text = event.hasBegun ? underWay : t("Nobody can join or play it after this.");
  if (await confirm({ title, text, yes: t("Yes, end it"), no: t("Carry on") })) await act("end");
}

async function leave() {
  const text = sentences(
    t("A game in play counts as resigned."),
    event.format !== "arena" && t("You forfeit all later games."),
    event.open ? t("You can join again.") : t("This cannot be undone."),
  );
  const [title, yes, no] = [t("Leave the tournament?"), t("Yes, leave"), t("Stay in")];
  if (await confirm({ title, text, yes, no })) await act("remove", { entrant: data.me });
}

/** @param {Entrant} entrant */
async function remove({ id, name }) {
  if (id === data.me) return leave();
  const title = t("Remove {name}?", { name });
  const text = t("They forfeit any unfinished games, lose their place, and cannot come back.");
  if (await confirm({ title, text, yes: t("Yes, remove") })) await act("remove", { entrant: id });
}

export const mayRemove = () => event.isCreator && event.isOn;

/** @param {Entrant} entrant */
export function removeButton(entrant, onclick = () => remove(entrant)) {
  const label = t("Remove {name}", { name: entrant.name });
  const attributes = { class: "remove", "aria-label": label, "data-key": entrant.id, onclick };
  return entrant.status !== "removed" && el("button", attributes, "×");
}
