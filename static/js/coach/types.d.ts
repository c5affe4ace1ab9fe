// What the server sends to the analysis board.

type Verdict = { result: Result | null; plies: number | null };
type Analysed = Position & Pick<State, "turn" | "outcome">;
type Analysis = Analysed & {
  verdicts: Record<number, Verdict>;
  estimate: { cell: number; chance: number; proved: boolean } | null;
  line: number[];
};
type Reading = Analysed & { moves: number[]; problem: string | null; left_out: number };
