import { startGame } from "../api.js";
import { pickBoard, readClock, showBoard } from "../board-picker.js";
import { $, $$, set, write } from "../dom.js";

// With more players, more marks fall between your turns, so a line needs more room.
const TABLES = {
  two: { players: 2, size: 3, k: 3 },
  three: { players: 3, size: 7, k: 4, why: "7×7 with four in a row suits three." },
  four: { players: 4, size: 9, k: 4, why: "9×9 with four in a row suits four." },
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

function update() {
  const { players, why = "" } = TABLES[fields.table.value];
  const teams = fields.table.value === "teams";
  const { board, known } = showBoard(fields, players === 2 || teams);
  const isClassic = players === 2 && board.size === 3;
  write($("#suggestion"), why);
  seats.forEach((seat, index) => {
    const isUnbeatable = players === 2 && known?.unbeatable.includes(seat.dataset.mark);
    seat.parentElement.hidden = index >= players;
    write($("[value=hard]", seat), isUnbeatable ? "Unbeatable bot" : "Hard bot");
    if (seat.value === "bruck" && !isClassic) seat.value = "medium";
    set($("[value=bruck]", seat), { hidden: !isClassic, disabled: !isClassic });
  });
  const chosen = seats.slice(0, players).map(({ value }) => value);
  return { ...board, teams, seats: chosen, clock: readClock(fields) };
}

form.onchange = ({ target }) => {
  if (target.name === "table") pickBoard(fields, TABLES[target.value].size, TABLES[target.value].k);
  update();
};
form.onsubmit = (event) => {
  event.preventDefault();
  startGame(update());
};
addEventListener("pageshow", update); // by now the browser has restored any earlier choices
update();
