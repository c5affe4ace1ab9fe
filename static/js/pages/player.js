import { challenge, startGame } from "../api.js";
import { $, $$, data, on } from "../dom.js";
import { forget, handOff, keepLink, startAnew } from "../player/account.js";
import { addSwitch } from "../player/alerts.js";
import { rename, showName } from "../player/rename.js";
import { lang } from "../words.js";

const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
for (const node of $$("[data-time]")) node.textContent = dates.format(Number(node.dataset.time));

if (data.me === data.player) {
  let name = $("h1").textContent;
  showName($("h1"), name, async (typed) => {
    const reply = await rename(typed);
    document.title = `${(name = reply.name ?? name)} · ttt`;
    return reply;
  });
  addSwitch($("#device-title"));
  $("#handoff").onclick = handOff;
  $("#keep").onclick = keepLink;
  $("#new-player").onclick = () => startAnew(name);
  $("#forget").onclick = () => forget(name);
}

on("click", "[data-invite]", () => challenge(data.player));
on("click", "[data-game]", ({ dataset }) => startGame(JSON.parse(dataset.game)));
