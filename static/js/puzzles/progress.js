// The run of days, and the ticks in the list of puzzles.

import { $, $$, data, fill, set } from "../dom.js";
import { t, tn } from "../words.js";

/** @param {Progress} progress */
export function drawProgress({ solved, run, best_run, solved_today }) {
  fill($("#solved"), solved.length);
  fill($("#run"), run);
  // Translators: this follows the number, which stands above it in large type.
  const days = tn("day in a row", "days in a row", run);
  // Translators: the longest run of days so far.
  const best = t("best {n}", { n: best_run });
  fill($("#run + small"), best_run > run ? `${days} · ${best}` : days);
  fill($("#tomorrow"), advice(run, solved_today));
  if (solved.length) $("#beginning")?.remove();

  for (const grade of $$(".grade")) {
    const links = $$("a", grade);
    for (const link of links) {
      const isSolved = solved.includes(link.dataset.puzzle);
      const name = `${data.puzzle.game} ${link.textContent}`;
      // Translators: {name} is a puzzle's, such as "Classic 1".
      const label = isSolved ? t("{name}, solved", { name }) : name;
      set(link, { "aria-label": label }).classList.toggle("solved", isSolved);
    }
    const counts = { number: $$(".solved", grade).length, total: links.length };
    fill($(".done", grade), t("{number} of {total}", counts));
  }
}

/** @type {(run: number, isTodayDone: boolean) => string} */
function advice(run, isTodayDone) {
  if (isTodayDone) return t("Today counts. Solve one tomorrow to keep your run.");
  return run
    ? t("Solve any puzzle today to keep your run.")
    : t("Solve any puzzle to start a run.");
}
