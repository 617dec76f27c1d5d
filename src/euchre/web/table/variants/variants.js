// What the other games add to the table page. The standard game never loads it.

import { trumpIcon } from "../../board/cards.js";
import { byId, element, nameTag, srOnly } from "../../ui/dom.js";
import { isSuit, suitName } from "../../ui/words.js";
import { suitDisc } from "../draw.js";
import { isStandard, sidesOf } from "../state.js";

export { auctionRows, onAuctionKey } from "./auction.js";

/** @import { Seat } from "../../board/board.js" */
/** @import { Hand, View } from "../../protocol/table.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @param {View} view tells variants.css how many seats and cards need room */
export function dressPage(view) {
  const { game, seats, cards, you } = view;
  const camp = byId("camp");
  const room = Math.max(game?.hand_size ?? 0, cards.length);
  camp.classList.toggle("variant", !isStandard(view));
  camp.classList.toggle("auction", Boolean(game?.auction));
  camp.classList.toggle("long-hand", you !== null && byId("hand").matches(".long"));
  camp.dataset.seats = String(seats.length);
  camp.style.setProperty("--most-cards", String(room));
}

/**
 * @param {View} view
 * @param {Hand} hand
 * @param {number} seat
 * @returns {Partial<Seat>}
 */
export function seatMarks({ seats, you }, hand, seat) {
  const { teams, phase, trump } = hand;
  const { out, tricks, side, bid } = seats[seat];
  const own = teams.find((team) => team.includes(you ?? 0)) ?? [];
  const ally = own.length > 1 && own.includes(seat);
  const role = side === seats[you ?? 0].side ? "Partner" : "Ally";
  // With four seats, everybody knows that their partner sits opposite.
  const isNamed = ally && you !== null && seat !== you && seats.length !== 4;
  return {
    ally,
    roles: out ? ["Out"] : isNamed ? [role] : [],
    tricks: phase === "play" ? tricks : 0,
    ...(bid && trump && seat === hand.high_bidder && { bid: shortContract(hand) }),
  };
}

/** @param {Hand} hand the sign spells it out, and a bubble among six has room for one line */
function shortContract({ bid, alone, trump }) {
  return { text: `${alone ? "Alone" : `Bid ${bid}`}${trump === "nt" ? " NT" : ""}`, suit: trump };
}

/**
 * The first line of the contract's sign, once an auction has a bid.
 * @param {Hand} hand
 * @returns {Child[] | undefined}
 */
export function contractTitle({ high_bidder, maker, bid, alone, trump }) {
  if (high_bidder === null || maker === null) return;
  if (!trump) return [alone ? "Going alone" : `Bid of ${bid}`];
  const size = element("span", { class: "bid" }, alone ? "Alone " : `${bid} `);
  if (trump === "nt" && alone) {
    return [size, element("span", { "aria-hidden": "true" }, "NT"), srOnly(suitName(trump))];
  }
  const name = element("span", { class: isSuit(trump) ? "if-room" : "" }, suitName(trump));
  return [size, trumpIcon(trump) && suitDisc(trump), name];
}

/**
 * Its second line: the high bid, and then the tricks that the makers still need.
 * @param {View} view
 * @param {Hand} hand
 * @returns {Child[] | undefined}
 */
export function contractDetail({ played_by, you, game }, hand) {
  const { maker, high_bidder, bid, trump, needed, falls_short } = hand;
  const seat = maker ?? high_bidder;
  if (seat === null) return hand.phase === "bid" ? ["No bid yet"] : undefined;
  /** @type {(ofYou: string, ofAnother?: string) => Child[]} */
  const says = (ofYou, ofAnother = ofYou) => [
    nameTag(played_by[seat]),
    ` ${seat === you && played_by[seat] === "You" ? ofYou : ofAnother}`,
  ];
  if (maker === null) return says(`bid ${bid}`);
  if (!trump) return says("choose", "chooses");
  const failed = game?.auction ? "set" : "euchred";
  if (falls_short) return says(`are ${failed}`, `is ${failed}`);
  return needed ? says(`need ${needed}`, `needs ${needed}`) : says("made it");
}

/**
 * The tricks of those who play together in this hand, which in cutthroat are not the sides.
 * @param {View} view
 * @param {Hand} hand
 * @returns {[string, number][]}
 */
export function tricksByTeam(view, { teams }) {
  const sides = sidesOf(view);
  const isOwn = (/** @type {number[]} */ team) => team.includes(view.you ?? 0);
  return [...teams.filter(isOwn), ...teams.filter((team) => !isOwn(team))].map((team) => {
    const [side, ...others] = sides.filter(({ seats }) => team.includes(seats[0]));
    const together = view.you === null ? "Both" : isOwn(team) ? "Us" : "Them";
    const tricks = team.reduce((sum, seat) => sum + view.seats[seat].tricks, 0);
    return [others.length ? together : side.short, tricks];
  });
}
