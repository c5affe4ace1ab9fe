// The part of a form that chooses a board and a clock.

import { $, data, set, write } from "./dom.js";

const VALUES = {
  draw: "A draw with best play.",
  win: "The first player can force a win.",
};

/** Keeps k within the size, and returns both. */
export function readBoard({ size, k }) {
  for (const option of k.options) {
    const isTooLong = Number(option.value) > Number(size.value);
    set(option, { hidden: isTooLong, disabled: isTooLong });
  }
  k.value = Math.min(k.value, size.value);
  return { size: Number(size.value), k: Number(k.value) };
}

/** Choose a board, as its preset if it has one. */
export function pickBoard(fields, size, k) {
  const preset = `${size},${k}`;
  const isPreset = [...fields.preset].some(({ value }) => value === preset);
  fields.preset.value = isPreset ? preset : "custom";
  [fields.size.value, fields.k.value] = [size, k];
}

/** Brings the picker up to date. Returns the board, and what is known of it between two sides. */
export function showBoard(fields, hasTwoSides = true) {
  const isPreset = fields.preset.value !== "custom";
  if (isPreset) [fields.size.value, fields.k.value] = fields.preset.value.split(",");
  const board = readBoard(fields);
  const known = hasTwoSides ? data.known[`${board.size},${board.k}`] : null;
  $("#custom").hidden = isPreset;
  write($("#known"), VALUES[known?.value] ?? "");
  return { board, known };
}

export function readClock({ clock }) {
  const [seconds, increment] = clock.value.split(",").map(Number);
  return seconds ? { seconds, increment } : null;
}
