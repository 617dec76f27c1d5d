// Pictures of playing cards. They are decoration: the element that holds one gives it its name.

import { BENNY_PICTURE } from "./benny.js";
import { court } from "./courts.js";
import { ace, pips } from "./pips.js";
import { bothWaysUp, shape } from "./shapes.js";

/** @typedef {import("./shapes.js").Suit} Suit */

const PAPER = `<rect class="art-paper" x=".5" y=".5" width="99" height="139" rx="8"/>`;

/**
 * @param {string} classes
 * @param {string} viewBox
 * @param {string} markup
 * @returns {SVGSVGElement}
 */
function picture(classes, viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", classes);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}

/**
 * The rank with its suit beneath. At 38 units, the type is 21 px on a card 56 px wide.
 * @param {string} rank
 * @param {Suit | "star"} suit
 * @returns {string}
 */
function cornerIndex(rank, suit) {
  const label = rank === "T" ? "10" : rank;
  const isWide = "TQKAB".includes(rank);
  const squeeze = isWide ? `textLength="24" lengthAdjust="spacingAndGlyphs"` : "";
  const hasTail = "QJ".includes(rank);
  return `
    <text class="art-index" x="16.5" y="${hasTail ? 32 : 33}" font-size="38" ${squeeze}>${label}</text>
    ${shape(suit, "art-suit", 16.5, 49, 20)}`;
}

/**
 * @param {string} rank
 * @param {Suit} suit
 * @returns {string}
 */
function middle(rank, suit) {
  if (rank === "A") return ace(suit);
  return "JQK".includes(rank) ? court(rank, suit) : pips(rank, suit);
}

/**
 * The face of a card, filling its parent at 5:7.
 * @param {string} code a rank from "789TJQKA" and then a suit from "shdc", such as "Jh"; or "B"
 * @returns {SVGSVGElement}
 */
export function cardFace(code) {
  if (code === "B") {
    const markup = PAPER + BENNY_PICTURE + bothWaysUp(cornerIndex(code, "star"));
    return picture("art-card art-benny", "0 0 100 140", markup);
  }
  if (!/^[789TJQKA][shdc]$/.test(code)) throw new RangeError(`There is no card "${code}".`);
  const rank = code.charAt(0);
  const suit = /** @type {Suit} */ (code.charAt(1));
  const markup = PAPER + middle(rank, suit) + bothWaysUp(cornerIndex(rank, suit));
  return picture(`art-card art-${suit} art-rank-${rank}`, "0 0 100 140", markup);
}

/**
 * The back of a card: a maple leaf on plaid.
 * @returns {SVGSVGElement}
 */
export function cardBack() {
  const warp = [18, 34, 50, 66, 82].map((x) => `M${x} 6V134`).join("");
  const weft = [22, 38, 54, 70, 86, 102, 118].map((y) => `M6 ${y}H94`).join("");
  const corners =
    shape("leaf", "art-gold", 21, 22, 15, -45) + shape("leaf", "art-gold", 79, 22, 15, 45);
  const markup = `${PAPER}
    <rect class="art-flannel" x="6" y="6" width="88" height="128" rx="4"/>
    <path class="art-flannel-check" d="${warp}"/>
    <path class="art-flannel-check" d="${weft}"/>
    <rect class="art-twig" x="10" y="10" width="80" height="120" rx="2"/>
    ${bothWaysUp(corners)}
    <circle class="art-medallion" cx="50" cy="70" r="29"/>
    <circle class="art-beads" cx="50" cy="70" r="25" pathLength="36"/>
    ${shape("leaf", "art-gold", 50, 70, 38)}
    <path class="art-veins" d="M50 80V58M50 79L37 67M50 79L63 67"/>`;
  return picture("art-card", "0 0 100 140", markup);
}

/**
 * A suit sign, 1em square, to sit in a button or a line of text.
 * @param {Suit} suit
 * @returns {SVGSVGElement}
 */
export function suitIcon(suit) {
  return picture(`art-icon art-${suit}`, "-53 -53 106 106", shape(suit, "art-suit", 0, 0, 100));
}
