import { startGame } from "../api.js";
import { describe, lengthenWithSize, pickBoard, readClock, showBoard } from "../board-picker.js";
import { $, $$, set, write } from "../dom.js";

// With more players, more marks fall between your turns, so a line needs more room.
const TABLES = {
  two: { players: 2, size: 3, k: 3 },
  three: { players: 3, size: 7, k: 4, longest: 4, why: "7×7 with four in a row suits three." },
  four: { players: 4, size: 9, k: 4, longest: 4, why: "9×9 with four in a row suits four." },
  teams: {
    players: 4,
    size: 11,
    k: 5,
    why: "X and △ play O and □, and a line may mix a team’s marks. 11×11 with five in a row suits it.",
  },
};

const form = $("form");
const fields = form.elements;
const seats = $$("[name=seat]");
let isSuggested; // whether the board is the one that suits the players, and not the person's own
let isChosen = false;

function update() {
  const { players, size, k, why = "" } = TABLES[fields.table.value];
  const teams = fields.table.value === "teams";
  const board = showBoard(fields);
  isSuggested = board.size === size && board.k === k;
  write($("#suggestion span"), why);
  $("#suggestion").hidden = !why;
  $("#suggestion button").hidden = isSuggested;
  seats.forEach((seat, index) => (seat.parentElement.hidden = index >= players));
  describe({ ...board, players, teams }).then((bots) => bots && offer(bots));
  const chosen = seats.slice(0, players).map(({ value }) => value);
  return { ...board, teams, seats: chosen, clock: readClock(fields) };
}

function offer(bots) {
  for (const seat of seats) {
    for (const option of $$("[data-bot]", seat)) {
      const label = bots.find(({ bot }) => bot === option.value)?.labels[seat.dataset.mark];
      if (label) write(option, `${label} bot`);
      else if (option.selected && !seat.parentElement.hidden) seat.value = "medium";
      set(option, { hidden: !label, disabled: !label });
    }
  }
}

function takeSuggestion() {
  const { size, k } = TABLES[fields.table.value];
  pickBoard(fields, size, k);
  isChosen = false;
}

lengthenWithSize(fields, () => TABLES[fields.table.value].longest);
form.onchange = ({ target }) => {
  isChosen ||= ["preset", "size", "k"].includes(target.name);
  if (target.name === "table" && isSuggested && !isChosen) takeSuggestion();
  update();
};
$("#suggestion button").onclick = () => {
  takeSuggestion();
  update();
  $("[name=preset]:checked").focus();
};
form.onsubmit = (event) => {
  event.preventDefault();
  startGame(update());
};
addEventListener("pageshow", update); // by now the browser has restored any earlier choices
update();
