// The shapes in docs/fair-deals.md.

export interface Fair {
  next: { game: number; fingerprint: string; contributed: boolean } | null;
  current: { game: number; fingerprint: string; hand: number; dealt: string[] | null } | null;
  revealed: number;
}

/** As much of a view as checking the deals depends on. */
export interface FairView {
  table: string;
  solo: boolean;
  you: number | null;
  me?: number | null;
  members?: { id: number; name: string }[];
  fair?: Fair | null;
  cards: { card: string }[];
  hand: {
    phase: string;
    dealer: number;
    upcard: string;
    trick: { seat: number; card: string }[];
    last_trick: { plays: { seat: number; card: string }[] } | null;
    shown?: { seat: number; cards: string[] } | null;
    result?: { outcome: string } | null;
  } | null;
}

export type Send = (message: { type: "contribute"; fingerprint: string; value: string }) => boolean;

export interface Sighting {
  hand: number;
  dealer: number;
  upcard: string;
  seat: number | null;
  dealt: string[];
  held: string[][];
  /** Null or absent if this browser did not see the hand end. */
  redealt?: boolean | null;
}

/** A browser's notes on one game. */
export interface Kept {
  table: string;
  game: number;
  solo: boolean;
  name: string | null;
  /** In the order seen. An honest server shows only one. */
  fingerprints: string[];
  /** The randomness that this browser made, and for each the fingerprint that it answered. */
  values: string[];
  answered: string[];
  accepted: boolean;
  seen: Sighting[];
  /** When the game was first seen, in milliseconds since 1970. */
  time: number;
  ended: boolean;
  checked: boolean;
}

export interface Layout {
  dealer: number;
  hands: string[][];
  kitty: string[];
  /** The seat that showed its hand and had the cards dealt again. */
  redeal?: number;
}

export interface Contribution {
  name: string;
  value: string;
}

export interface Proof {
  version: number;
  table: string;
  game: number;
  solo: boolean;
  fingerprint: string;
  secret: string;
  contributions: Contribution[];
  rules: {
    lowest_rank?: number;
    benny?: boolean;
    farmers_hand?: boolean;
    going_under?: boolean;
    ace_no_face?: boolean;
    partners_best?: boolean;
  };
  deals: Layout[];
}

export interface Fault {
  kind: string;
  hand: number | null;
  say: string;
}

export interface Audit {
  faults: Fault[];
  deals: Layout[];
  /** Whether this browser's randomness went in, came too late, or was never made. */
  own: "in" | "late" | "none";
  /** Contributions that look like this player's, and that this browser did not make. */
  strangers: Contribution[];
}

export interface Review extends Audit {
  proof: Proof;
}
