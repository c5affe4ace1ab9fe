// The widget that shows the game: a grid, or the numbers of Pick 15.

import { fetched } from "../api.js";
import { Board } from "../board.js";
import { $ } from "../dom.js";
import { game } from "./session.js";

const fifteen = $("#fifteen input");
/** @type {Widget} */
let widget;

export const isFifteen = () => !(widget instanceof Board);
/** @type {Widget["nameOf"]} */
export const nameOf = (cell) => widget.nameOf(cell);
/** @type {Widget["draw"]} */
export const drawWidget = (drawing) => widget.draw(drawing);

export async function chooseView() {
  /** @param {number} cell */
  const onPlay = (cell) => game.move(cell);
  const code = fifteen?.checked && (await fetched(() => import("../parts/numbers.js")));
  if (fifteen && !code) fifteen.checked = false;
  widget = code
    ? new code.Numbers($("#board"), onPlay)
    : new Board($("#board"), game.state.size, onPlay);
  game.onChange();
}

// The view is in the address, so it is this player's alone and lasts through a reload.
if (fifteen) {
  const view = new URLSearchParams(location.search).get("view") ?? game.state.view;
  fifteen.checked = view === "fifteen";
  fifteen.onchange = () => {
    history.replaceState(null, "", `?view=${fifteen.checked ? "fifteen" : "grid"}`);
    chooseView();
  };
}
