// The entrants before the start, where a removal needs no question, since it can be undone.

import { $, $$, data, el, fill, write } from "../dom.js";
import { t } from "../words.js";
import { removeButton } from "./pairings.js";

/** @type {Entrant[]} */
let removed = []; // by this page, the latest last
/** @type {(action: string, body?: object) => Promise<boolean>} */
let act;
/** @type {() => void} */
let draw;
let isBusy = false;

/** @type {(action: string, entrant: Entrant) => Promise<void>} */
async function change(action, entrant) {
  if (isBusy) return;
  isBusy = true;
  const isDone = await act(action, { entrant: entrant.id });
  removed = removed.filter(({ id }) => id !== entrant.id);
  if (isDone && action === "remove") removed.push(entrant);
  isBusy = false;
  draw();
}

/** @param {[typeof act, typeof draw]} callbacks */
export function enableLobby(...callbacks) {
  [act, draw] = callbacks;
  /** @param {MouseEvent} click */
  const skipSecondClick = (click) => {
    if (click.detail < 2 || !(/** @type {Element} */ (click.target).closest("button"))) return;
    click.preventDefault();
    click.stopPropagation();
  };
  $("#add-bot").addEventListener("click", skipSecondClick, { capture: true });
  $("#add-bot form").onsubmit = (submitted) => {
    submitted.preventDefault();
    act("bots", { bot: $("#add-bot select").value });
  };
  for (const button of $$("[data-lab-bot]"))
    button.onclick = () => act("bots", { bot: button.dataset.labBot });
}

/** @param {Tournament} event */
export function drawLobby(event) {
  /** @param {Entrant} entrant */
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
  $("#removal").hidden = !last;
  if (last)
    write(
      $("#removal span"),
      last.id === data.me
        ? t("You left the tournament.")
        : t("{name} was removed.", { name: last.name }),
    );
  $("#removal button").onclick = () => change("restore", last);
  $("#add-bot").hidden = !event.isCreator;
}
