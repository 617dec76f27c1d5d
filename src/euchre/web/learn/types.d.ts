import type { Choice, Position } from "../protocol/advice.js";

export interface Exercise {
  /** Where an answer is sent. */
  path: string;
  position: Position;
  /** Goes before a card to make an answer. Null when the answer is one of `bids`. */
  verb: string | null;
  bids: Choice[];
  question?: string;
  solved?: boolean;
}

export interface Lesson {
  key: string;
  title: string;
  summary: string;
  emblem: string;
  teaching: string[];
  picture: string[];
  caption: string;
  exercises: Exercise[];
}

export interface Verdict {
  mark: "right" | "wrong" | "illegal";
  why: string;
}
