// Five things that players can say to each other.

import { $, el, flash, toast } from "../dom.js";
import { hear } from "../live.js";
import { recall, remember } from "../memory.js";
import { isolated, t } from "../words.js";
import { game } from "./session.js";

/** @type {Record<string, string[]>} */
const REACTIONS = {
  hello: ["👋", t("Hello")],
  nice: ["👏", t("Nice move")],
  oops: ["😅", t("Oops")],
  thinking: ["🤔", t("Let me think")],
  good_game: ["🤝", t("Good game")],
};
const SHOWN_MS = 3000;

const hide = $("#hide-reactions input");

export function drawReactions() {
  const canReact = game.own.length > 0 && !game.isAlone && !game.isWaiting;
  $("#reactions").hidden = !canReact || hide.checked;
  $("#hide-reactions").hidden = game.isAlone;
}

/** @param {{mark: Mark, reaction: string}} sent */
function show({ mark, reaction }) {
  if (hide.checked || !REACTIONS[reaction]) return;
  const [seat, words] = [$(`.seat.${mark}`), REACTIONS[reaction].join(" ")];
  if (seat.getBoundingClientRect().bottom > 0) flash($(".bubble", seat), words, SHOWN_MS);
  else toast(`${isolated($(".name", seat).textContent)}: ${words}`);
}

for (const [reaction, [emoji, words]] of Object.entries(REACTIONS)) {
  const onclick = () => game.act("react", { reaction });
  $("#reactions").append(el("button", { "aria-label": words, title: words, onclick }, emoji));
}
hide.checked = Boolean(recall("hideReactions"));
hide.onchange = () => {
  remember("hideReactions", hide.checked);
  drawReactions();
};
hear("reaction", show);
