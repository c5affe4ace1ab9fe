// A digest as `unfold` gives it, and what else the server sends with a tournament's pages.

type Entrant = Partial<DigestEntrant> & { id: string; name: string; hasLeft: boolean };
type Standing = DigestStanding & { entrant: Entrant };
type Tie = DigestPairing["tie_break"];
type Remove = false | ((entrant: Entrant) => unknown);

interface Pairing extends DigestPairing {
  /** The game that is being played. */
  live?: string | false;
  isOver?: boolean;
}

interface Tournament extends Omit<Digest, "entrants" | "standings"> {
  entrants: Entrant[];
  present: Entrant[];
  byId: Map<string, Entrant>;
  rounds: Pairing[][];
  standings: Standing[];
  hasBegun: boolean;
  isCreator: boolean;
  own?: Entrant;
  ownPairing?: Pairing;
  endsAt: number;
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
