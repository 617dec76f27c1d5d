// What server/coach/present.py sends. Scores have the reviewed seat's side first.

import type { Play, Trump } from "../protocol.js";

export interface Frame {
  say: string;
  mover: number | null;
  comments: string[];
  /** By seat. A card that nobody recorded is "?". */
  hands: string[][];
  bids: (string | null)[];
  tricks: number[];
  out: number[];
  upcard_is: "up" | "down" | "taken" | "left" | null;
  maker: number | null;
  trump: Trump | null;
  trick: Play[];
  winner: number | null;
}

export interface Decision {
  /** The frame that shows it made. */
  step: number;
  grade: "best" | "fine" | "dubious" | "mistake" | "blunder";
  title: string;
  fault: boolean;
  cost: string | null;
  better: string | null;
  better_cards: string[];
  why: string;
  figures: string | null;
  hindsight: string | null;
}

export interface Hand {
  dealer: number;
  upcard: string;
  score: number[];
  score_after: number[];
  outcome: string;
  known: boolean;
  frames: Frame[];
  /** Null until the hand has been analysed. */
  decisions: Decision[] | null;
}

export interface Summary {
  /** Of winning: at the start, and after each hand. */
  chances: number[];
  turning_points: { hand: number; step: number }[];
  record: string;
  shares: { name: string; points: number; text: string }[];
  luck: string;
}

export interface Review {
  review: string;
  title: string;
  date: string;
  rules: string[];
  headline: string;
  players: string[];
  seat: number;
  notice: string | null;
  progress: { done: number; total: number };
  hands: Hand[];
  summary: Summary | null;
}

/** A hand and a frame of it, both counted from 0. */
export interface Place {
  hand: number;
  step: number;
}
