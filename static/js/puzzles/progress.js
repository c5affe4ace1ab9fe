// The run of days, and the ticks in the list of puzzles.

import { $, $$, data, set, write } from "../dom.js";

export function drawProgress({ solved, run, best_run, solved_today }) {
  write($("#solved"), String(solved.length));
  write($("#run"), String(run));
  const best = best_run > run ? `; best ${best_run}` : "";
  write($("#run + small"), `${run === 1 ? "day" : "days"} in a row${best}`);
  write($("#tomorrow"), advice(run, solved_today));
  if (solved.length) $("#beginning")?.remove();

  for (const grade of $$(".grade")) {
    const links = $$("a", grade);
    for (const link of links) {
      const isSolved = solved.includes(link.dataset.puzzle);
      const label = `${data.puzzle.game} ${link.textContent}${isSolved ? ", solved" : ""}`;
      set(link, { class: isSolved && "solved", "aria-label": label });
    }
    write($(".done", grade), `${$$(".solved", grade).length} of ${links.length}`);
  }
}

/** Days are UTC's, so the page says when one ends by the player's own clock. */
function advice(run, isTodayDone) {
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  const time = midnight.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  if (isTodayDone) return `Today counts. A new day and a new puzzle begin at ${time}.`;
  return run
    ? `Solve any puzzle before ${time} to keep your run.`
    : "Solve any puzzle to start a run.";
}
