// What the server sends to these pages.

type Rules = { variant?: string; size?: number; k?: number; first?: Mark };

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
