import { startGame } from "../api.js";
import { $, $$, fill, on, set } from "../dom.js";
import { describe, lengthenWithSize, readClock, showBoard } from "../parts/board-picker.js";
import { t } from "../words.js";

// With more players, more marks fall between your turns, so a line needs more room.
/** @type {Record<string, {players: number, size: number, k: number, longest?: number, why?: string}>} */
const TABLES = {
  two: { players: 2, size: 3, k: 3 },
  three: { players: 3, size: 7, k: 4, longest: 4, why: t("7×7 with four in a row suits three.") },
  four: { players: 4, size: 9, k: 4, longest: 4, why: t("9×9 with four in a row suits four.") },
  teams: {
    players: 4,
    size: 11,
    k: 5,
    why: t(
      "X and △ play O and □, and a line may mix a team’s marks. 11×11 with five in a row suits it.",
    ),
  },
};
const WATCHED = ["hard", "medium"];

/** @type {Fields} */
const fields = $("form").elements;
const seats = $$("select[name=seat]");
const fold = $("details#lab-bots");
let isSuggested = false; // whether the board is the one that suits the players, and not the person's own
let isChosen = false;

function update() {
  const variant = fields.variant.value;
  const isClassic = variant === "classic"; // the one game with a choice of board
  for (const node of $$("[data-for-variant]")) node.hidden = node.dataset.forVariant !== variant;
  const table = isClassic ? fields.table.value : "two";
  const { players, size, k, why = "" } = TABLES[table];
  const teams = table === "teams";
  const board = { variant, ...(isClassic && showBoard(fields)) };
  isSuggested = board.size === size && board.k === k;
  $("#watch").hidden = players > 2;
  fill($("#suggestion span"), why);
  $("#suggestion").hidden = !why;
  $("#suggestion button").hidden = isSuggested;
  seats.forEach((seat, index) => (seat.parentElement.hidden = index >= players));
  describe({ ...board, players, teams }).then((bots) => bots && offer(bots));
  const chosen = seats.slice(0, players).map(({ value }) => value);
  return { ...board, teams, seats: chosen, clock: readClock(fields) };
}

/**
 * A bot that is no level is in the menus only while its fold is open, or it has the seat.
 * @param {BotChoice[]} bots
 */
function offer(bots) {
  /** @param {string} name */
  const named = (name) => bots.find(({ bot }) => bot === name);
  for (const seat of seats) {
    for (const option of $$("option[data-bot]", seat)) {
      const bot = named(option.value);
      const label = bot?.labels[seat.dataset.mark];
      const number = bot?.level ? `${bot.level}. ` : "";
      if (label) fill(option, number + t("{level} bot", { level: label }));
      else if (option.selected && !seat.parentElement.hidden) seat.value = "medium";
      const isOffered = label && (bot.level || fold.open || option.selected);
      set(option, { hidden: !isOffered, disabled: !isOffered });
    }
  }
  for (const button of $$("button", fold)) button.hidden = !named(button.dataset.labBot);
  fold.hidden = bots.every(({ level }) => level);
}

function takeSuggestion() {
  const { size, k } = TABLES[fields.table.value];
  const preset = $(`input[name=preset][value="${size},${k}"]`);
  [fields.preset.value, fields.size.value, fields.k.value] = [preset?.value ?? "custom", size, k];
  isChosen = false;
}

lengthenWithSize(fields, () => TABLES[fields.table.value].longest);
on("change", "main [name]", (field) => {
  const name = field.getAttribute("name");
  isChosen ||= ["preset", "size", "k"].includes(name);
  if (name === "table" && isSuggested && !isChosen) takeSuggestion();
  update();
});
$("#suggestion button").onclick = () => {
  takeSuggestion();
  update();
  $("[name=preset]:checked").focus();
};
fold.ontoggle = update;
on("click", "[data-lab-bot]", ({ dataset }) => {
  const seat = seats[update().seats.length - 1];
  seat.value = dataset.labBot;
  seat.focus();
  update();
});
$("#watch").onclick = () => {
  const settings = update();
  const bots = settings.seats.map((who, index) =>
    ["me", "open"].includes(who) ? WATCHED[index] : who,
  );
  startGame({ ...settings, seats: bots });
};
on("submit", "main form", () => startGame(update()));
addEventListener("pageshow", update); // by now the browser has restored any earlier choices
update();
