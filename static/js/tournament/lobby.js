// The entrants before the start, where a removal needs no question, since it can be undone.

import { $, $$, data, el, fill } from "../dom.js";
import { t } from "../words.js";
import { act, removeButton } from "./actions.js";
import { event } from "./event.js";

/** @type {Entrant[]} */
let removed = []; // by this page, the latest last
const changing = new Set(); // so that a second press on the same entrant does nothing

/** @type {(action: string, entrant: Entrant) => Promise<void>} */
async function change(action, entrant) {
  if (changing.has(entrant.id)) return;
  changing.add(entrant.id);
  const isDone = await act(action, { entrant: entrant.id });
  changing.delete(entrant.id);
  removed = removed.filter(({ id }) => id !== entrant.id);
  if (isDone && action === "remove") removed.push(entrant);
  drawLobby();
}

export function drawLobby() {
  if (event.status !== "waiting") return $("#lobby")?.remove();
  fill($("#entrants"), event.present.map(item));
  $("#add-bot").hidden = !event.isCreator;
  const last = removed.findLast(({ id }) => !event.byId.has(id));
  $("#removal").hidden = !last;
  if (!last) return;
  const other = t("{name} was removed.", { name: last.name });
  fill($("#removal span"), last.id === data.me ? t("You left the tournament.") : other);
  $("#removal button").onclick = () => change("restore", last);
}

/** @param {Entrant} entrant */
function item(entrant) {
  const [{ name }, isOwn] = [entrant, entrant.id === data.me];
  const who = el("span", { class: "who" }, isOwn ? t("{name} (you)", { name }) : name);
  const button = removeButton(entrant, () => change("remove", entrant));
  return el("li", { class: isOwn && "mine" }, who, (event.isCreator || isOwn) && button);
}

for (const button of $$("#add-bot button")) {
  button.onclick = (click) => {
    click.preventDefault();
    const bot = button.dataset.labBot ?? $("#add-bot select").value;
    if (click.detail < 2) act("bots", { bot });
  };
}
