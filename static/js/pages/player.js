import { forget, handOff, keepLink, startAnew } from "../account.js";
import { addSwitch } from "../alerts.js";
import { challenge, startGame } from "../api.js";
import { $, $$, data } from "../dom.js";
import { showOwnName } from "../rename.js";
import { lang } from "../words.js";

const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
for (const node of $$("[data-time]")) node.textContent = dates.format(Number(node.dataset.time));

if (data.me === data.player) {
  let name = $("h1").textContent;
  showOwnName($("h1"), name, (changed) => (document.title = `${(name = changed)} · ttt`));
  addSwitch($("#device-title"));
  $("#handoff").onclick = handOff;
  $("#keep").onclick = keepLink;
  $("#new-player").onclick = () => startAnew(name);
  $("#forget").onclick = () => forget(name);
}

$("[data-invite]")?.addEventListener("click", () => challenge(data.player));
for (const button of $$("[data-game]"))
  button.onclick = () => startGame(JSON.parse(button.dataset.game));
