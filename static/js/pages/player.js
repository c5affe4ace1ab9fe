import { forget, handOff, newPlayer } from "../account.js";
import { $, $$, data } from "../dom.js";
import { showOwnName } from "../rename.js";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
for (const node of $$("[data-time]")) node.textContent = dates.format(Number(node.dataset.time));

if (data.me === data.player) {
  showOwnName($("h1"), $("h1").textContent, (name) => (document.title = `${name} · ttt`));
  $("#handoff").onclick = handOff;
  $("#new-player").onclick = newPlayer;
  $("#forget").onclick = forget;
}
