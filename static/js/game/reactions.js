// Five things that players can say to each other.

import { $, el, fill, flash, toast } from "../dom.js";
import { recall, remember } from "../memory.js";

const REACTIONS = {
  hello: ["👋", "Hello"],
  nice: ["👏", "Nice move"],
  oops: ["😅", "Oops"],
  thinking: ["🤔", "Let me think"],
  good_game: ["🤝", "Good game"],
};
const SHOWN_MS = 3000;

export function enableReactions(game) {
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

export function drawReactions({ state, own, isAlone }) {
  const canReact = own.length > 0 && !isAlone && state.status !== "waiting";
  $("#reactions").hidden = !canReact || Boolean(recall("hideReactions"));
  $("#hide-reactions").hidden = isAlone;
}

export function showReaction({ mark, reaction }) {
  if (recall("hideReactions") || !REACTIONS[reaction]) return;
  const [seat, words] = [$(`.seat.${mark}`), REACTIONS[reaction].join(" ")];
  if (seat.getBoundingClientRect().bottom > 0) flash($(".bubble", seat), words, SHOWN_MS);
  else toast(`${$(".name", seat).textContent}: ${words}`);
}
