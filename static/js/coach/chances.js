// The graph of who was ahead after each move. What is proved is solid, and an estimate is dashed.

import { $, el, fill, set } from "../dom.js";
import { game } from "../game/session.js";
import { markIcon } from "../notation.js";
import { t } from "../words.js";
import { hasEstimates, pointAt, sides } from "./review.js";

/** @typedef {ReturnType<typeof pointAt>} Point */

const plot = el("div", { class: "plot" });
const slider = el("input", { type: "range", "aria-label": t("Chances through the game") });
const text = el("ol", { class: "unseen", "aria-label": t("Chances after each move") });
const root = el("div", { class: "chances", dir: "ltr" }, sides().map(markIcon), plot, slider, text);

/** @type {(step: number, onPick: (step: number) => void) => void} */
export function drawChances(step, onPick) {
  if (!hasEstimates()) return root.remove();
  if (!root.isConnected) $("[data-step=back]").after(root);
  const last = game.moves.length;
  const points = Array.from({ length: last + 1 }, (_, at) => pointAt(at));
  /** @type {(kind: string, at: number) => Node} */
  const dot = (kind, at) =>
    el("i", {
      class: kind,
      "--across": `${(100 * at) / last}%`,
      "--up": `${100 * points[at].chance}%`,
    });
  const frame = { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  const level = el("path", { class: "level", d: `M0 .5H${last}` });
  const graph = el("svg", frame, level, paths(points, false), paths(points, true));
  const flags = points.map(({ flag }, at) => flag && dot(flag, at));
  const items = points.slice(1).map(({ said }) => el("li", {}, said));
  fill(plot, graph, flags, dot("cursor", step));
  fill(text, items);
  set(slider, { max: last, "aria-valuetext": points[step].said }).valueAsNumber = step;
  slider.oninput = () => onPick(slider.valueAsNumber);
  root.onpointerdown = root.onpointermove = ({ buttons, clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    if (buttons) onPick(Math.round(last * Math.min(Math.max((clientX - left) / width, 0), 1)));
  };
}

/**
 * Each side's share, the first's from below, and the line between, where the moves are of one kind.
 * @type {(points: Point[], isProved: boolean) => Node[]}
 */
function paths(points, isProved) {
  const kind = isProved ? "proved" : "estimated";
  const corners = points.map(({ chance }, at) => `${at} ${1 - chance}`);
  const isDrawn = points.map((point, at) => at > 0 && point.isProved === isProved);
  const areas = sides().map((side, index) => {
    const strips = corners.map((corner, at) =>
      isDrawn[at] ? `M${corners[at - 1]}L${corner}V${1 - index}h-1z` : "",
    );
    return el("path", { class: ["area", kind, side], d: strips.join("") });
  });
  const line = corners.map((corner, at) => (isDrawn[at] ? "L" : "M") + corner).join("");
  return [...areas, el("path", { class: ["trace", kind], d: line })];
}
