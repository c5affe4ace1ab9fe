import { refused, request } from "../api.js";
import { Board } from "../board.js";
import { $, fill, on, reveal, set } from "../dom.js";
import { EMPTY } from "../notation.js";
import { lang, t } from "../words.js";

const DIGITS = { minimumFractionDigits: 4, maximumFractionDigits: 4 };

const root = $("#fills");
const board = new Board($(".board", root), 3);
const { width, height } = root.querySelector("polyline").ownerSVGElement.viewBox.baseVal;
/** @type {number[]} */
const shares = []; // X's share after each drop
let wins = 0;

/** @param {number} count */
async function drop(count) {
  /** @type {Reply<Fills>} */
  const reply = await request("POST", "/lab/fills", { count });
  if (refused(reply)) return;
  for (const alone of reply.x_alone) shares.push((wins += Number(alone)) / (shares.length + 1));
  const { rows, x_lines, o_lines } = reply.last;
  board.draw({ board: rows, lines: [...x_lines, ...o_lines] });
  reveal(board.root);
  const gap = width / Math.max(shares.length - 1, 20);
  const points = shares.map((share, index) => [index * gap, (1 - share) * height]);
  set($("polyline", root), { points: [points[0], ...points].join(" ") });
  const share = shares.at(-1).toLocaleString(lang, DIGITS);
  const values = { wins, total: shares.length, share };
  fill($("#tally"), t("X alone has a line on {wins} of {total} so far: {share}.", values));
}

on("click", "[data-count]", ({ dataset }) => drop(Number(dataset.count)));
board.draw({ board: Array(9).fill(EMPTY) });
