// What `api/nights/{code}/deals` answers: docs/protocol.md.

import type { Trump } from "../../protocol.js";

/** What one table did with a deal. */
export interface Outcome {
  table: number;
  maker: number | null;
  trump: Trump | null;
  alone: boolean;
  tricks: [number, number];
  points: [number, number];
  redealt: boolean;
  /** Side 0's, against the other tables. Side 1 scores the opposite. */
  score: number;
}

export interface ComparedDeal {
  dealer: number;
  upcard: string;
  hands: string[][];
  outcomes: Outcome[];
}

export interface Comparison {
  round: number;
  /** By table: the code of its live table, from which a review can be had. */
  tables: string[];
  deals: ComparedDeal[];
}
