// The entrants before the start, where a removal needs no question, since it can be undone.

import { $, $$, data, el, fill, write } from "../dom.js";
import { t } from "../words.js";
import { removeButton } from "./pairings.js";

let removed = []; // by this page, the latest last
let act, draw;
let isBusy = false;

async function change(action, entrant) {
  if (isBusy) return;
  isBusy = true;
  const isDone = await act(action, { entrant: entrant.id });
  removed = removed.filter(({ id }) => id !== entrant.id);
  if (isDone && action === "remove") removed.push(entrant);
  isBusy = false;
  draw();
}

export function enableLobby(...callbacks) {
  [act, draw] = callbacks;
  const skipSecondClick = (click) => {
    if (click.detail < 2 || !click.target.closest("button")) return;
    click.preventDefault();
    click.stopPropagation();
  };
  $("#add-bot").addEventListener("click", skipSecondClick, { capture: true });
  $("#add-bot form").onsubmit = (submitted) => {
    submitted.preventDefault();
    act("bots", { bot: submitted.target.elements.bot.value });
  };
  for (const button of $$("[data-lab-bot]"))
    button.onclick = () => act("bots", { bot: button.dataset.labBot });
}

export function drawLobby(event) {
  const item = (entrant) => {
    const isOwn = entrant.id === data.me;
    return el(
      "li",
      { class: isOwn && "mine" },
      el(
        "span",
        { class: "who" },
        isOwn ? t("{name} (you)", { name: entrant.name }) : entrant.name,
      ),
      (event.isCreator || isOwn) && removeButton(entrant, () => change("remove", entrant)),
    );
  };
  fill($("#entrants"), event.present.map(item));
  const last = removed.findLast(({ id }) => !event.byId.has(id));
  $("#undo").hidden = !last;
  if (last)
    write(
      $("#undo span"),
      last.id === data.me ? t("You withdrew.") : t("{name} was removed.", { name: last.name }),
    );
  $("#undo button").onclick = () => change("restore", last);
  $("#add-bot").hidden = !event.isCreator;
}
