// Tic-tac-toe for boardgame.io. Like ttt, it checks every move and finds the result itself.

const { INVALID_MOVE } = require("boardgame.io/core");

const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];

function place({ G, playerID }, cell) {
  if (!Number.isInteger(cell) || G.cells[cell] !== null) return INVALID_MOVE;
  G.cells[cell] = playerID;
}

function outcome({ G: { cells } }) {
  const line = LINES.find(([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[a] === cells[c]);
  if (line) return { winner: cells[line[0]], line };
  if (!cells.includes(null)) return { draw: true };
}

module.exports = {
  name: "ttt",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { place },
  endIf: outcome,
};
