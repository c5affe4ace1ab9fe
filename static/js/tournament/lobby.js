// The entrants before the start, where a removal needs no question, since it can be undone.

import { singly } from "../api.js";
import { $, $$, data, el, fill } from "../dom.js";
import { t } from "../words.js";
import { removeButton } from "./pairings.js";

/** @type {Entrant[]} */
let removed = []; // by this page, the latest last

/**
 * Returns what draws it. `act` says whether it was done.
 * @type {(act: (action: string, body: object) => Promise<boolean>, redraw: () => void) => (event: Tournament) => void}
 */
export function lobby(act, redraw) {
  /** @type {(action: string, entrant: Entrant) => Promise<void>} */
  const change = singly(async (action, entrant) => {
    const isDone = await act(action, { entrant: entrant.id });
    removed = removed.filter(({ id }) => id !== entrant.id);
    if (isDone && action === "remove") removed.push(entrant);
    redraw();
  });

  for (const button of $$("#add-bot button")) {
    button.onclick = (click) => {
      click.preventDefault();
      const bot = button.dataset.labBot ?? $("#add-bot select").value;
      if (click.detail < 2) act("bots", { bot });
    };
  }

  return (event) => {
    const items = event.present.map((entrant) => {
      const { name } = entrant;
      const isOwn = entrant.id === data.me;
      const who = el("span", { class: "who" }, isOwn ? t("{name} (you)", { name }) : name);
      const remove =
        (event.isCreator || isOwn) && removeButton(entrant, () => change("remove", entrant));
      return el("li", { class: isOwn && "mine" }, who, remove);
    });
    fill($("#entrants"), items);
    $("#add-bot").hidden = !event.isCreator;
    const last = removed.findLast(({ id }) => !event.byId.has(id));
    $("#removal").hidden = !last;
    if (!last) return;
    const { id, name } = last;
    const news =
      id === data.me ? t("You left the tournament.") : t("{name} was removed.", { name });
    fill($("#removal span"), news);
    $("#removal button").onclick = () => change("restore", last);
  };
}
