// What the server sends to the lab.

type Played = { moves: number[]; positions: Position[]; outcome: Outcome };

interface Judged {
  name: string | null;
  rows: string[];
  k: number | null;
  result: "X" | "O" | "D" | null;
  line: number[];
  error?: string;
}

interface Fills {
  x_alone: boolean[];
  last: { rows: string[]; x_lines: number[][]; o_lines: number[][] };
}

interface PageData {
  /** For each of O's replies. */
  corner: Record<number, Played>;
  centre: number;
  failure: Played;
}
