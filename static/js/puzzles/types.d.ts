// What the server says of a puzzle.

interface Puzzle extends Position, Pick<State, "id" | "variant" | "size" | "k" | "moves"> {
  win_in: number;
  game: string;
  grade: string;
  mark: Mark;
  title: string;
}

type Step = Position & { cell: number; mark: Mark; line: number[] };
type Progress = { solved: string[]; run: number; best_run: number; solved_today: boolean };
type Attempt = {
  status: "playing" | "slipped" | "solved";
  steps: Step[];
  progress?: Progress;
  refutation?: Step | null;
};
type Stage = Attempt["status"] | "asking" | "answer";

interface PageData {
  puzzle: Puzzle;
  name: string;
  next: string;
  progress: Progress;
}
