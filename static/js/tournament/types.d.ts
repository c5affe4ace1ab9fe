// A digest's parts as `unfold` gives them, and what else the server sends with the pages.

type Entrant = Partial<DigestEntrant> & { id: string; name: string; hasLeft: boolean };
type Tie = DigestPairing["tie_break"];

interface Pairing extends DigestPairing {
  /** The game that is being played. */
  live?: string | false;
  isOver?: boolean;
}

type Stages = Pick<Digest, "format" | "round_count">;
type Place = Pick<Entrant, "status"> & { place: number; of: number; points: number };

interface PageData {
  setting: Stages & { name: string; round: number | null; own: Place | null };
  most: number;
  spareName: string | null;
  grace: number;
  /** For each format, how many rounds each number of entrants takes. */
  rounds: Record<string, number[]>;
}
