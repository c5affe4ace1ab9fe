// What the server sends to these pages.

type Rules = { variant?: string; size?: number; k?: number; first?: Mark };
type Verdict = { result: Result | null; plies: number | null };
type Analysed = Position & Pick<State, "turn" | "outcome">;
type Analysis = Analysed & {
  verdicts: Record<number, Verdict>;
  estimate: { cell: number; chance: number; proved: boolean } | null;
  line: number[];
};
type Reading = Analysed & { moves: number[]; problem: string | null; left_out: number };

interface Featured {
  rules: Rules;
  position: Position;
  goal: string;
  /** The top bot's name, by who starts. */
  top: Record<string, string>;
}

interface PageData {
  games: Record<string, Featured>;
  player: PlayerId;
}
