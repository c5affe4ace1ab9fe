// Five things that players can say to each other.

import { $, el, fill, flash, toast } from "../dom.js";
import { recall, remember } from "../memory.js";
import { isolated, t } from "../words.js";

/** @type {Record<string, string[]>} */
const REACTIONS = {
  hello: ["👋", t("Hello")],
  nice: ["👏", t("Nice move")],
  oops: ["😅", t("Oops")],
  thinking: ["🤔", t("Let me think")],
  good_game: ["🤝", t("Good game")],
};
const SHOWN_MS = 3000;

/** @param {Session} game */
export function enableReactions(game) {
  /** @param {[string, string[]]} entry */
  const button = ([reaction, [emoji, words]]) => {
    const onclick = () => game.act("react", { reaction });
    return el("button", { "aria-label": words, title: words, onclick }, emoji);
  };
  fill($("#reactions"), Object.entries(REACTIONS).map(button));
  const hide = $("#hide-reactions input");
  hide.checked = Boolean(recall("hideReactions"));
  hide.onchange = () => {
    remember("hideReactions", hide.checked);
    drawReactions(game);
  };
}

/** @param {Session} game */
export function drawReactions({ state, own, isAlone }) {
  const canReact = own.length > 0 && !isAlone && state.status !== "waiting";
  $("#reactions").hidden = !canReact || Boolean(recall("hideReactions"));
  $("#hide-reactions").hidden = isAlone;
}

/** @param {Reacted} reacted */
export function showReaction({ mark, reaction }) {
  if (recall("hideReactions") || !REACTIONS[reaction]) return;
  const [seat, words] = [$(`.seat.${mark}`), REACTIONS[reaction].join(" ")];
  if (seat.getBoundingClientRect().bottom > 0) flash($(".bubble", seat), words, SHOWN_MS);
  else toast(`${isolated($(".name", seat).textContent)}: ${words}`);
}
