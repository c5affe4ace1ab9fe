import { fetched, startGame } from "../api.js";
import { $, $$ } from "../dom.js";
import { recall, remember } from "../memory.js";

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
  (await fetched(import("../account.js")))?.newPlayer(),
);
