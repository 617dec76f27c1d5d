// What a night's pages and the server say to each other: docs/protocol.md.

/** Counts from 0, in the order in which people were added. Removing one leaves a gap. */
export type PlayerId = number;
/** By side: seats 0 and 2, then seats 1 and 3. */
export type BySide = [number, number];
export type TieBreak = "wins" | "loners" | "difference" | "best round";

export interface Options {
  title: string;
  /** Fixed once the first round has started, like `partners`. */
  play: "cards" | "online" | "duplicate";
  partners: "changing" | "fixed";
  rounds: number;
  length: { unit: "hands" | "points"; count: number };
  /** House rules, without `target` and `hands`, which `length` sets. */
  rules: Record<string, string | number | boolean>;
  /** The player's own average, or so many points. */
  bye: "average" | number;
  tie_breaks: TieBreak[];
  /** Whether people may add themselves by the link. */
  open: boolean;
}

export interface Player {
  id: PlayerId;
  /** Told apart from every other player's: "Pat", "Pat (2)". */
  name: string;
  present: boolean;
  keeps_table: boolean;
  /** With fixed partners. */
  partner: PlayerId | null;
  /** Whether a browser speaks for this player. */
  has_phone: boolean;
}

export interface Score {
  points: BySide;
  /** By seat: lone hands that took all five tricks. */
  loners: [number, number, number, number];
}

/** One line of a score kept hand by hand. */
export interface Mark {
  id: string;
  side: 0 | 1;
  points: 1 | 2 | 4;
  renege: boolean;
  /** The seat that made a loner. */
  loner: number | null;
}

export interface TrailLine {
  time: number;
  by: string;
  say: string;
  score: Score | null;
}

export interface NightTable {
  /** From 1. */
  number: number;
  /** Clockwise, so seat 0 partners seat 2. Null is a computer player. */
  seats: (PlayerId | null)[];
  /** The seat that deals first. Null where a live table draws for it. */
  dealer: number | null;
  state: "planned" | "playing" | "entered" | "disputed" | "closed";
  /** The result, or while playing the running score. */
  score: Score | null;
  marks: Mark[];
  /** The other result on offer, when two entries differ. */
  rival: Score | null;
  /** Counts this table's changes. An entry names the one that it was made on. */
  revision: number;
  /** Empty, like `marks`, except for the table's own players and the organiser. */
  trail: TrailLine[];
  /** For the same people: whether both sides or the organiser have settled the score. */
  agreed?: boolean;
  /** Seats. Null is the organiser, or nobody. Only the other side can `agree`. */
  entered_by?: number | null;
  disputed_by?: number | null;
  /** Online: the address of the live table, for those who may go there. */
  address: string | null;
}

export interface Round {
  /** From 1. */
  number: number;
  state: "planned" | "playing" | "finished";
  /** With real cards, a player gets only their own table of an earlier round. */
  tables: NightTable[];
  byes: PlayerId[];
}

export interface Standing {
  /** Shared by those whom no tie-break parts. */
  place: number;
  /** One player, or fixed partners. */
  players: PlayerId[];
  /** With byes counted. In a duplicate night, the score against the others who held those cards. */
  total: number;
  /** Null where there is no result, or the player was away. */
  by_round: ({ points: number; bye: boolean } | null)[];
  wins: number;
  loners: number;
  /** The tie-break that decided this place, if one did. */
  parted_by: TieBreak | null;
}

export interface NightView {
  type: "night";
  code: string;
  /** Only ever grows. A view with a lower number than the one on show is dropped. */
  number: number;
  state: "gathering" | "playing" | "over";
  options: Options;
  /** The house rules in force, in words. */
  rule_names: string[];
  you: { organiser: boolean; player: PlayerId | null };
  players: Player[];
  /** Those begun. The organiser also gets the planned ones, and so does anyone before round one. */
  rounds: Round[];
  standings: Standing[];
  /** Once it is over. Ties share a prize. */
  winners: { top: PlayerId[]; loners: PlayerId[] } | null;
  /** The numbers of rounds that would give everyone the same number of byes. */
  even_rounds: number[];
  /** Why the next round cannot start, or null if it can. */
  cannot_start: string | null;
  /** A duplicate night's commitment, and at its end the secret. */
  fairness: { fingerprint: string; secret: string | null } | null;
}

/** `GET api/nights` answers with `{nights}`, the newest first. */
export interface NightSummary {
  code: string;
  title: string;
  state: NightView["state"];
  organiser: boolean;
  players: number;
  /** When it was created, in seconds since 1970. */
  time: number;
}

interface At {
  round: number;
  table: number;
}

/** POSTed to `api/nights/{code}`, which answers with the view or `{error}`. */
export type Command =
  // Anyone with the link
  | { type: "join"; name: string }
  /** "That's me", for a listed player. If another browser has them, `release` must come first. */
  | { type: "claim"; player: PlayerId }
  /** The key is what follows # in the private link. */
  | { type: "organise"; key: string }
  // Anyone at that table, or the organiser
  | (At & { type: "enter"; score: Score; revision: number })
  /** A repeated id changes nothing. Two marks made on one revision are kept, or asked about. */
  | (At & { type: "mark"; mark: Mark; revision: number })
  | (At & { type: "unmark"; id: string })
  | (At & { type: "dispute"; revision: number })
  | (At & { type: "agree"; revision: number })
  // The organiser, whose `enter` corrects a score and settles a dispute
  | { type: "configure"; options: Partial<Options> }
  | { type: "add"; names: string[] }
  | { type: "rename"; player: PlayerId; name: string }
  | { type: "presence"; player: PlayerId; present: boolean }
  | { type: "remove"; player: PlayerId }
  | { type: "release"; player: PlayerId }
  | { type: "keep table"; player: PlayerId; keeps: boolean }
  | { type: "pair"; players: [PlayerId, PlayerId] }
  | { type: "start round"; round: number }
  | (At & { type: "close table" })
  | { type: "finish" };
