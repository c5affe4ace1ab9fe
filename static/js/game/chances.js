// The graph of who was ahead after each move. What is proved is solid, and an estimate is dashed.

import { el, set } from "../dom.js";
import { markIcon } from "../notation.js";
import { t } from "../words.js";

export class Chances {
  #cursor = el("i", { class: "cursor" });
  #slider = el("input", { type: "range", "aria-label": t("Chances through the game") });
  #points;

  /**
   * @param {ChancePoint[]} points One for the start, and one after each move.
   * @param {Mark[]} sides The first's share fills the graph from below.
   * @param {(step: number) => void} onPick
   */
  constructor(points, sides, onPick) {
    this.#points = points;
    const last = points.length - 1;
    /** @param {PointerEvent} event */
    const onpointermove = ({ buttons, clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      if (buttons) onPick(Math.round(last * Math.min(Math.max((clientX - left) / width, 0), 1)));
    };
    const flags = points.map(
      ({ flag }, step) => flag && this.#place(el("i", { class: flag }), step),
    );
    const plot = el("div", { class: "plot" }, drawing(points, sides), flags, this.#cursor);
    set(this.#slider, { max: last, oninput: () => onPick(this.#slider.valueAsNumber) });
    const text = points.slice(1).map(({ said }) => el("li", {}, said));
    this.root = el(
      "div",
      { class: "chances", dir: "ltr", onpointerdown: onpointermove, onpointermove },
      sides.map((side) => markIcon(side)),
      plot,
      this.#slider,
      el("ol", { class: "unseen", "aria-label": t("Chances after each move") }, text),
    );
  }

  /** @param {number} step */
  show(step) {
    this.#place(this.#cursor, step);
    this.#slider.valueAsNumber = step;
    set(this.#slider, { "aria-valuetext": this.#points[step].said });
  }

  /** @type {(node: HTMLElement, step: number) => HTMLElement} */
  #place(node, step) {
    node.style.setProperty("--across", `${(100 * step) / (this.#points.length - 1)}%`);
    node.style.setProperty("--up", `${100 * this.#points[step].chance}%`);
    return node;
  }
}

/** @type {(points: ChancePoint[], sides: Mark[]) => Node} */
function drawing(points, [first, second]) {
  /** @type {{kind: string, from: number, line: string, to: number}[]} */
  const stretches = [];
  for (let to = 1; to < points.length; to++) {
    const [from, kind] = [to - 1, points[to].isProved ? "proved" : "estimated"];
    if (stretches.at(-1)?.kind !== kind) {
      stretches.push({ kind, from, line: `M${from} ${1 - points[from].chance}`, to });
    }
    stretches.at(-1).line += `L${to} ${1 - points[to].chance}`;
    stretches.at(-1).to = to;
  }
  const paths = stretches.flatMap(({ kind, from, line, to }) => [
    el("path", { class: `area ${kind} ${first}`, d: `${line}L${to} 1H${from}` }),
    el("path", { class: `area ${kind} ${second}`, d: `${line}L${to} 0H${from}` }),
    el("path", { class: `line ${kind}`, d: line }),
  ]);
  const width = points.length - 1;
  const frame = { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  return el("svg", frame, el("path", { class: "level", d: `M0 .5H${width}` }), paths);
}
