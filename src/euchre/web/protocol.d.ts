// What the server sends and accepts. docs/protocol.md says what each key means.

export type Suit = "s" | "h" | "d" | "c";
export type Trump = Suit | "nt";
export type Rules = Record<string, boolean | number | string | null>;

export interface Play {
  seat: number;
  card: string;
}

export interface Seat {
  name: string;
  computer: boolean;
  portrait: string | null;
  cards: number;
  /** A lone maker's partner who has a card to give is out only after giving it. */
  out: boolean;
  tricks: number;
  bid: { text: string; suit: Trump | null } | null;
  member: number | null;
  away: boolean;
  stand_in: boolean;
  ready: boolean;
}

export interface Member {
  id: number;
  name: string;
  seat: number | null;
  reserved: number | null;
  away: boolean;
  removed: boolean;
  wins: number;
  games: number;
}

export interface Invitation {
  link: string;
  code: string;
  qr: string;
  notice: string | null;
}

export interface Fairness {
  next: { game: number; fingerprint: string; contributed: boolean };
  current: { game: number; fingerprint: string; hand: number; dealt: string[] | null } | null;
  revealed: number;
}

export interface Setup {
  rules: Rules;
  level: string;
  partner_level: string | null;
  speed: string;
  hints: boolean;
  undo: boolean;
  turn_seconds: number | null;
}

export interface Timing {
  deal: number;
  card: number;
  rest: number;
  sweep: number;
}

export interface Game {
  rules: Rules;
  rule_names: string[];
  score: number[];
  winner: number | null;
  over: boolean;
  /** A redeal keeps its number. `fair.current.hand` counts every deal. */
  hand: number;
  moved: boolean;
}

export interface Result {
  /** "redealt" is a hand that ended with `redeal`: the next one has the same dealer. */
  outcome: string;
  points: number[];
  title: string;
  why: string;
  names: string[];
}

export interface Hand {
  phase: "offer" | "order" | "call" | "discard" | "defend" | "give" | "play" | "over";
  turn: number | null;
  dealer: number;
  /** The Benny is "B", here and wherever a card is named. */
  upcard: string;
  upcard_is: "up" | "down" | "taken" | "left";
  /** The Benny is turned up: every seat has five cards face down, and `View.cards` is empty. */
  blind: boolean;
  packets: [number, number][];
  kitty: number;
  maker: number | null;
  trump: Trump | null;
  alone: boolean;
  lone_defender: number | null;
  tricks: number[];
  trick: Play[];
  last_trick: { plays: Play[]; winner: number } | null;
  /** Five cards, or three when going under. `name` is that of the rule. */
  shown: { seat: number; cards: string[]; name: string } | null;
  order: { suit: Suit; trump: boolean; cards: string[] }[];
  result: Result | null;
}

export interface HeldCard {
  card: string;
  bower: "left" | "right" | null;
  action: string | null;
  refusal: string | null;
}

export interface View {
  table: string;
  solo: boolean;
  you: number | null;
  seats: Seat[];
  setup: Setup;
  timing: Timing;
  game: Game | null;
  hand: Hand | null;
  cards: HeldCard[];
  legal: string[];
  /** Each bid that a house rule keeps from you now, with the reason. */
  barred: Record<string, string>;
  prompt: string;
  can: Record<"undo" | "hint" | "next" | "new_game" | "join" | "sit" | "arrange", boolean>;
  me: number | null;
  host: number | null;
  night: { night: string; title: string; round: number; table: number; sealed: boolean } | null;
  members: Member[];
  claims: { id: number; member: number; mine: boolean }[];
  timer: { for: "turn" | "offer" | "next"; total: number; left: number } | null;
  fair: Fairness | null;
  practice: Practice | null;
}

export interface Practice {
  kind: "retry" | "daily" | "guided";
  title: string;
  introduction: string;
  caveat: string | null;
  hints: boolean;
  undo: boolean;
  suggested: { action: string; cards: string[] } | null;
  from: { review: string; deal: number; action: number; seat: number } | null;
  ending: { say: string; rows: Outcome[] } | null;
}

export interface Outcome {
  label: string;
  call: string;
  tricks: number;
  points: number;
}

export interface TableEvent {
  kind: string;
  say: string;
  seat?: number | null;
  /** A "give" goes to the seat's partner. Only its own seat is told a face-down `card`. */
  verb?: string;
  card?: string | null;
  trick_won?: boolean;
  text?: string;
  emote?: string;
}

export interface Hint {
  type: "hint";
  number: number;
  action: string;
  cards: string[];
  say: string;
}

export type ServerMessage =
  | { type: "view"; number: number; view: View }
  | { type: "event"; number: number; event: TableEvent; view: View }
  | Hint
  | { type: "link"; token: string }
  | { type: "refused"; reason: string; say: string }
  | { type: "pong"; number: number };

export type Move =
  | { type: "act"; action: string }
  | { type: "undo" | "next" | "abandon" }
  | { type: "new_game"; partners?: "same" | "new" };

export type ClientMessage =
  | (Move & { at: number })
  | { type: "configure"; setup: Setup }
  | { type: "hold"; held: boolean }
  | { type: "join"; name: string }
  | { type: "sit"; seat: number | null }
  | { type: "resume"; token: string }
  | { type: "claim"; member: number | null }
  | { type: "grant"; claim: number; agree: boolean }
  | { type: "move"; member: number; seat: number }
  | { type: "remove" | "make_host"; member: number }
  | { type: "say"; phrase: string }
  | { type: "contribute"; fingerprint: string; value: string }
  | { type: "hint" | "link" | "sync" | "ping" };

export interface Preset {
  name: string;
  rules: Rules;
}

export interface Preferences {
  one_tap: boolean;
  four_colour: boolean;
  large_text: boolean;
  sound: boolean;
  guide_offered: boolean;
  presets: Preset[];
}

export interface Catalogue {
  targets: number[];
  hand_counts: number[];
  levels: { key: string; name: string; sentence: string }[];
  rule_groups: { key: string; name: string }[];
  /** The choices for the rule `lowest_rank`, which belongs in the group "deck". */
  decks: { lowest_rank: number; name: string; sentence: string }[];
  /** Two rules that may not both be set. A key can be "hands". */
  refused_mixes: { keys: [string, string]; why: string }[];
  house_rules: {
    key: string;
    group: string;
    name: string;
    sentence: string;
    off: Rules[string];
    on: Rules[string];
  }[];
  presets: Preset[];
  phrases: { key: string; text: string; emote: string }[];
  turn_seconds: number[];
}
