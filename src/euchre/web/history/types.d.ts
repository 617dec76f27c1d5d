// What `POST api/history` returns.

export interface Game {
  id: string;
  /** Seconds since 1970. */
  time: number;
  /** Null for a game with friends. */
  level: string | null;
  won: boolean;
  score: [number, number];
  partner: string;
  opponents: [string, string];
  hands: number;
  /** These two are null until the game has been analysed. */
  decisions: number | null;
  loss: number | null;
}

export interface Level {
  name: string;
  games: number;
  wins: number;
}

export type Totals = Record<
  "hands" | "calls" | "euchred" | "marches" | "loners" | "lone_marches",
  number
>;

export interface Bowers {
  received: number;
  expected: number;
  low: number;
  high: number;
  say: string;
}

export interface History {
  /** From the latest. */
  games: Game[];
  levels: Level[];
  totals: Totals;
  bowers: Bowers;
  gathering: boolean;
  analysing: number;
  notice: string | null;
  other_reviews: number;
}
