// A still picture of one seat's view. Seats run clockwise from yours, and pairs put your side first.

import type { Suit, Trump } from "../protocol.js";

export interface Place {
  name: string;
  dealer: boolean;
  maker: boolean;
  turn: boolean;
  out: boolean;
  bid: string | null;
  card: string | null;
  led: boolean;
}

export interface Position {
  seats: Place[];
  upcard: string;
  upcard_is: "up" | "down" | "taken" | "left";
  trump: Trump | null;
  alone: boolean;
  score: number[] | null;
  tricks: number[] | null;
  rules: string[];
  cards: { card: string; bower: string | null }[];
  story: string[];
}

export interface Choice {
  action: string;
  label: string;
  suit: Suit | null;
  card: string | null;
}
