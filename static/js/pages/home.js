import { challenge, fetched, startGame } from "../api.js";
import { $, $$ } from "../dom.js";
import { recall, remember } from "../memory.js";
import "../yours.js";

const form = $("#bot");
const { level, starter } = form.elements;

level.value = recall("level");
starter.value = recall("starter");
form.onchange = ({ target }) => remember(target.name, target.value);
form.onsubmit = (event) => {
  event.preventDefault();
  startGame({ seats: starter.value === "me" ? ["me", level.value] : [level.value, "me"] });
};

for (const button of $$("[data-seats]")) {
  button.onclick = () => startGame({ seats: button.dataset.seats.split(" ") });
}

$("#new-player")?.addEventListener("click", async () =>
  (await fetched(import("../account.js")))?.startAnew($(".foot a").textContent),
);

$("#yours").addEventListener("click", ({ target }) => {
  if (target.dataset.invite) challenge(target.dataset.invite);
});

const forgotten = recall("forgotten", "sessionStorage");
remember("forgotten", null, "sessionStorage");
if (forgotten) {
  $("#forgotten").hidden = false;
  $("#forgotten").textContent =
    `${forgotten} has been forgotten, and that name is erased everywhere.`;
}
