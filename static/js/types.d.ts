// The shapes that the scripts share. Only tsc reads this; docs/protocol.md says what they mean.

type Mark = string;
type PlayerId = string;
type Status = "waiting" | "playing" | "finished";
type Result = "win" | "draw" | "loss";
type Exit = "resigned" | "timeout" | "left";
type OfferKind = "draw" | "takeback" | "rematch";
type Right = OfferKind | "move" | "resign" | "abort" | "claim" | "redo" | "hint";
type TimeControl = { seconds: number; increment: number };

// A game

interface SmallBoard {
  cells: number[];
  open: boolean;
  taken: Mark | null;
  full: boolean;
}

interface Details {
  boards?: SmallBoard[];
  sends?: Record<number, number | null>;
  fading?: Record<Mark, number>;
  order?: Record<Mark, number[]>;
  moves_left?: number;
}

interface Position {
  board: string[];
  legal: number[] | null;
  details: Details;
}

/** A person or a bot. A room mixes languages, so `name` is shown by way of `shownName`. */
interface Named {
  player?: PlayerId | null;
  name?: string | null;
  namesake?: number | null;
  forgotten?: boolean;
  bot?: string | null;
  level?: number | null;
  unbeatable?: boolean;
}

interface Seat extends Named {
  mark: Mark;
  side: Mark;
  player: PlayerId | null;
  out: Exit | null;
  result: Result | null;
  may: Right[];
}

interface Outcome {
  winner: Mark | null;
  line: number[];
  reason: Exit | "line" | "full" | "move_limit" | "agreed" | "cancelled";
}

interface State extends Position {
  id: string;
  version: number;
  variant: string;
  size: number;
  k: number;
  teams: boolean;
  moves: number[];
  played_by: string;
  status: Status;
  turn: Mark | null;
  next_turn: Mark | null;
  outcome: Outcome | null;
  ended_by: Mark | null;
  winnable: boolean;
  invited: (Named & { mark: Mark; player: PlayerId }) | null;
  seats: Seat[];
  clock: (TimeControl & { remaining_ms: Record<Mark, number>; starts_in_ms: number | null }) | null;
  offer: { kind: OfferKind; by: Mark } | null;
  awaited: PlayerId[];
  lapsed: OfferKind | null;
  takes_back: number;
  next_game: string | null;
  series: { wins: number[]; draws: number };
  rating_changes: Record<Mark, number>;
  can_review: boolean;
  given: number;
  assisted: boolean;
  cleared: boolean | null;
  unrated: boolean;
  view: "fifteen" | null;
  creator: PlayerId;
  tournament: string | null;
  next_in_pairing: string | null;
  arena_ends_in_ms: number | null;
  ended: number | null;
}

interface Presence {
  connected: PlayerId[];
  watchers: number;
  leaves_in_ms: Record<PlayerId, number>;
}

interface ReviewedMove {
  mark: Mark;
  before: Result | null;
  after: Result | null;
  best: number[];
  chance: number | null;
  suggested: number | null;
  comment: string;
}

interface Review {
  moves: ReviewedMove[];
  decisive: number | null;
  instead: number | null;
  first_chance: number | null;
  mistakes: number[];
  costliest: number[];
}

// The inbox

interface InboxItem {
  kind: "tournament" | "turn" | "challenge" | "offer" | "result" | "notice";
  game: string;
  tournament?: string;
}

interface Inbox {
  items: InboxItem[];
  games: Record<string, Status>;
  tournaments: Record<string, Status>;
  unseen?: Record<string, number>;
  more?: number;
}

/** The service worker's alone. */
declare const SITE: { offline: string; icon: string };

interface WindowEventMap {
  inbox: CustomEvent<Inbox>;
}

// A tournament's digest, from which whatever is empty is left out

type TieBreak = "wins" | "stayed" | "play" | "head_to_head" | "person" | "time" | "seed";

interface DigestEntrant extends Named {
  joined: number;
  status: "in" | "paused" | "absent" | "withdrawn" | "removed";
  waits_for?: "anyone" | "change" | "person" | "time";
}

interface DigestPairing {
  entrants: (string | null)[];
  games?: string[];
  results?: (string | null)[];
  forfeits?: string[];
  walkovers?: string[];
  winner?: string;
  tie_break?: { by: TieBreak; thinking_ms: number[] };
}

interface DigestStanding {
  points: number;
  wins: number;
  draws: number;
  losses: number;
  thinking_ms: number;
  tie_break?: TieBreak;
  barred?: "removed" | "unmoved";
  next?: string;
}

interface Digest {
  id: string;
  version: number;
  name: string;
  format: "arena" | "knockout" | "round_robin";
  variant: string;
  size: number;
  k: number;
  clock: TimeControl;
  seconds?: number;
  ends_in_ms?: number;
  creator: PlayerId;
  code?: string;
  status: Status;
  open: boolean;
  round_count: number;
  bye_points: number;
  stand_ins?: (Named & { id: string })[];
  ended_early: boolean;
  winner?: string;
  entrants?: Record<string, DigestEntrant>;
  pairings?: Record<string, DigestPairing>;
  leader?: string;
  standings?: Record<string, DigestStanding>;
}

// The two board widgets

type Notes = Record<number, { text: string; tone: string; label: string }>;

/** Without `legal`, any empty cell may be played. */
interface Drawing extends Partial<Position> {
  board: string[];
  /** The mark that may be placed now, if any. */
  turn?: Mark | null;
  last?: number | null;
  lines?: number[][];
  /** For empty cells. */
  notes?: Notes;
  over?: boolean;
  /** Why there is no `turn`, for whoever presses all the same. */
  idle?: string;
}

interface Widget {
  nameOf(cell: number): string;
  draw(drawing: Drawing): void;
}

// The page and the server

interface BotChoice {
  bot: string;
  level: number | null;
  label: string;
  labels: Record<Mark, string>;
}

/** What the server sends with a page. A folder of scripts may declare more of it. */
interface PageData {
  me: PlayerId | null;
  mayTypeName: boolean;
  hasLink: boolean;
  botNames: Record<string, string>;
  square: number[];
  state: State;
  /** The address of the game or puzzle, for another device. */
  link: string;
  awaySeconds: number;
  bots: BotChoice[];
  goal: string;
  /** By each side in Vanishing. Only a game's page, which may guess many moves ahead, has it. */
  marksKept?: number;
  deeper: { variant: string; label: string } | null;
  digest: Digest;
}

/** A form's controls, by name. */
type Fields = Record<string, any>;

type Refusal = { ok?: boolean; error?: string; message?: string };

/** An answer or a refusal. Name its type where it is kept: `@type {Reply<Inbox>}`. */
type Reply<Answer = { state?: State; [field: string]: any }> = Answer & Refusal;

/** A button that is shown while its label is a text. */
interface Control {
  kind?: string;
  /** A drawing in sprite.html. */
  icon?: string;
  label(): string | false | 0 | null | undefined;
  idle?(): unknown;
  run(): unknown;
}

/** The element that a tag or a selector names: `select#k` is a select, and `#k` any element. */
type Found<Selector> = Selector extends `${string} ${infer Last}`
  ? Found<Last>
  : Selector extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Selector]
    : Selector extends `${infer Tag extends keyof HTMLElementTagNameMap}${"#" | "." | "["}${string}`
      ? HTMLElementTagNameMap[Tag]
      : HTMLElement;

type Child = Node | string | number | false | null | undefined;
type Children = (Child | Child[])[];
type Value = string | number | boolean | null;
type Attributes = Record<string, Value | Value[] | ((event: any) => unknown)>;
