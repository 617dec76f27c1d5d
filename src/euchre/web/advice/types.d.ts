import type { Choice, Position } from "../position/types.js";
import type { Rules } from "../protocol.js";

/** What has been tapped in. `rules` has those that differ from the standard game. */
export interface Account {
  hand: string[];
  up: string | null;
  dealer: string | null;
  score: number[];
  rules: Rules;
  actions: string[];
}

/** What the server makes of an account. */
export interface Reading {
  account: Account;
  every_rule: Rules;
  rule_names: string[];
  hand_size: number;
  highest_score: number;
  deck: string[][];
  position: Position | null;
  /** `swaps` are the ways to say that another seat swapped before the bidding. */
  next: { yours: boolean; question: string; choices: Choice[]; swaps: Choice[] } | null;
}

export interface Option extends Choice {
  points: number;
  margin: number;
  chance: number | null;
  march: number;
  euchre: number;
  cost: number;
  close: boolean;
  why: string;
}

/** Changes the account. `edit` reopens a step that has been answered. */
export type Change = (changes: Partial<Account>, edit?: string) => void;
