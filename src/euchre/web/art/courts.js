// The twelve court figures: camp folk, each drawn once with the middle of the face at the origin.
// cards.css gives every suit its own coat, skin and hair.

import { bothWaysUp, shape } from "./shapes.js";

/** @typedef {import("./shapes.js").Suit} Suit */

/** The picture's edge, which steps round the two corner indices. */
export const FRAME =
  "M37 6H89q5 0 5 5V75q0 5-5 5H73q-5 0-5 5V129q0 5-5 5H11q-5 0-5-5V65q0-5 5-5H27q5 0 5-5V11q0-5 5-5Z";

const COAT = `<path class="art-coat" d="M-34 44Q-32 21-16 17L-6 13H6L16 17Q33 21 35 50Z"/>`;

const PLAID = `
  <path class="art-check" d="M-22 21V45M-11 16V46M11 16V47M22 21V48M-25 25H25M-31 35H31"/>
  <path class="art-thread" d="M-16.5 18V45M16.5 18V47M-29 30H29M-32 40H33"/>`;

const FACE = `
  <path class="art-skin" d="M-4.5 8V17Q0 22 4.5 17V8Z"/>
  <path class="art-skin" d="M-10-2c-4-1-4 6 0 6M10-2c4-1 4 6 0 6"/>
  <path class="art-skin" d="M-10.5-9H10.5V1C10.5 9 5 13 0 13S-10.5 9-10.5 1Z"/>
  <path class="art-blush" d="M-6.5 4.5h.1M6.5 4.5h.1"/>
  <path class="art-eyes" d="M-4.8-.2v.7M3.8-.2v.7"/>
  <path class="art-line" d="M-7.3-3q2.2-1.6 4.5-.4M2-3.4q2.4-1.2 4.6.4M-.8 1l-1.3 3.4q1.2 1 2.6.3"/>`;

/** What each suit carries over its shoulder: an axe, a ladle, a lantern and a snowshoe. */
const TOOLS = {
  s: `<path class="art-wood" d="M22 42V-16q1.5-2 3 0V42Z"/>
      <path class="art-tin" d="M27-13H21L16-16Q13-9 16-2L21-6H27Z"/>`,
  h: `<path class="art-wood" d="M22.2 42V-4h2.6V42Z"/>
      <ellipse class="art-wood" cx="23.5" cy="-8" rx="6" ry="8"/>
      <ellipse class="art-rust" cx="23.5" cy="-8" rx="3.6" ry="5.4"/>`,
  d: `<path class="art-wood" d="M22.2 42V2h2.6V42Z"/>
      <path class="art-line" d="M20.5-13c-1-7 7-7 6 0"/>
      <path class="art-gold" d="M18-10H29L27.5 1H19.5Z"/>
      <path class="art-cream" d="M23.5-8q5 7 0 8q-5-1 0-8Z"/>
      <path class="art-tin" d="M17-10l4-4h5l4 4ZM19 1h9v2.5h-9Z"/>`,
  c: `<path class="art-wood" d="M22.3 42V12C12-6 17-18 23.5-18S35-6 24.7 12V42Z"/>
      <path class="art-cream" d="M23.5 8C16-5 18.5-15.5 23.5-15.5S31-5 23.5 8Z"/>
      <path class="art-line" d="M20-12l7.5 7L21 1M27-12l-7.5 7L26 1M19-8.5h9"/>`,
};

const MITTEN = `
  <path class="art-cream" d="M20 25q3-3 7-1q4 3 2 9l-8 2q-4-4-1-10Z"/>
  <path class="art-line" d="M20 28l4 .5"/>`;

/** A toque with a bobble, a plaid shirt and a knotted scarf. */
const JACK = `${COAT}${PLAID}
  <path class="art-hair" d="M-12-8Q-15 2-11 8H11Q15 2 12-8Z"/>
  ${FACE}
  <path class="art-line" d="M-4 7.5q3.5 3 7.3-.4"/>
  <path class="art-gold" d="M-9 18L-12 36L-4 37L-2 20Z"/>
  <path class="art-line" d="M-11 30l7.5 1M-11.4 33l7.5 1"/>
  <path class="art-gold" d="M-9 11.5Q0 17 9 11.5L11 17Q0 25-11 17Z"/>
  <path class="art-hair" d="M-11-8V-1Q-8-3-7.5-6Q-3-4 1-7Q5-5 8-6Q8.5-3 11-1V-8Z"/>
  <path class="art-coat" d="M-12-11C-13-24-2-27 5-24Q13-21 12-11Z"/>
  <path class="art-thread" d="M-10-16l2.5-3 2.5 2 2.5-3 2.5 2.5 2.5-2.5 2.5 3 2.5-2 2.5 3"/>
  <path class="art-cream" d="M-13-12Q0-17 13-12V-6Q0-10.5-13-6Z"/>
  <path class="art-line" d="M-9-12v3.5M-4.5-13v3.5M0-13.3v3.5M4.5-13v3.5M9-12v3.5"/>
  <circle class="art-cream" cx="-8" cy="-24" r="4"/>`;

/** A wreath of maple leaves, a long braid and a shawl. */
const QUEEN = `
  <path class="art-hair" d="M0-18C-19-18-14 2-18 12Q-20 22-8 22H8Q20 22 18 12C14 2 19-18 0-18Z"/>
  ${COAT}
  <path class="art-cream" d="M-7 15L-21 20Q-14 34 0 42Q14 34 21 20L7 15Z"/>
  <path class="art-stitch" d="M-17 21Q-11 32 0 38Q11 32 17 21"/>
  <path class="art-skin" d="M-7 15Q-6 24 0 28Q6 24 7 15Z"/>
  ${FACE}
  <path class="art-lips" d="M-3.6 7.5q2-1 3.1-.2q1.2-.8 3.2.2q-3 4-6.3 0Z"/>
  <path class="art-line" d="M-5-.6l-2-.5M4-.6l2-.5"/>
  <path class="art-hair" d="M0-10Q-4-4-11.5-2Q-14-16 0-16Q14-16 11.5-2Q4-4 0-10Z"/>
  <path class="art-hair" d="M-14 29q-4 4-1 9q5-3 1-9ZM-14 22q-6 4 0 9q6-5 0-9ZM-14 15q-7 5 0 10q7-5 0-10ZM-13.5 7q-7 6 0 11q7-5 0-11Z"/>
  ${shape("leaf", "art-gold art-bold", -13, -11, 12, -62)}
  ${shape("leaf", "art-gold art-bold", 13, -11, 12, 62)}
  ${shape("leaf", "art-rust art-bold", -8, -17, 13, -30)}
  ${shape("leaf", "art-rust art-bold", 8, -17, 13, 30)}
  ${shape("leaf", "art-gold art-bold", 0, -20, 15)}
  ${shape("leaf", "art-gold art-bold", 0, 29, 10)}`;

/** A gold crown, a full beard and a sheepskin collar. */
const KING = `${COAT}${PLAID}
  <path class="art-cream" d="M-8 11q-7-2-9 3q-6 2-4 7q-2 6 4 8q0 6 6 6q1 6 7 6v6h8v-6q6 0 7-6q6 0 6-6q6-2 4-8q2-5-4-7q-2-5-9-3Z"/>
  <path class="art-whiskers" d="M-12-9Q-18 2-14 10H14Q18 2 12-9Z"/>
  ${FACE}
  <path class="art-whiskers" d="M-11 1Q-9 7-4 7H4Q9 7 11 1C16 16 8 26 0 31C-8 26-16 16-11 1Z"/>
  <path class="art-lips" d="M-3 9.5q3 4 6 0Z"/>
  <path class="art-whiskers" d="M-.5 6Q-4 4-6.5 7Q-8 9-10 8Q-6 13-.5 8.5Q5 13 9.5 8Q7 9 5.5 7Q3 4-.5 6Z"/>
  <path class="art-line" d="M-7 14q0 5 3 9M0 16v9M7 14q0 5-3 9"/>
  <path class="art-coat" d="M-11-12C-12-27 12-27 11-12Z"/>
  <path class="art-gold" d="M-12-8L-16-23Q-10-15-7-16Q-3-17 0-27Q3-17 7-16Q10-15 16-23L12-8Z"/>
  <path class="art-gold" d="M-12.5-11Q0-14 12.5-11V-6.5Q0-9.5-12.5-6.5Z"/>
  ${shape("leaf", "art-rust art-bold", 0, -16, 8)}`;

/** @type {Record<string, string>} */
const FIGURES = { J: JACK, Q: QUEEN, K: KING };

let cardsDrawn = 0;

/**
 * A double-ended jack, queen or king, joined at the waist by a woven sash.
 * @param {string} rank
 * @param {Suit} suit
 * @returns {string}
 */
export function court(rank, suit) {
  // Ids are shared by the whole page, so each card names its own clip.
  const clip = `court-${cardsDrawn++}`;
  const half = `
    <g clip-path="url(#${clip})">
      <g class="art-figure" transform="translate(59.5 36)">${FIGURES[rank]}${TOOLS[suit]}${MITTEN}</g>
    </g>`;
  return `
    <clipPath id="${clip}"><path d="M32 6H94V75.5L6 64.5V60H27q5 0 5-5Z"/></clipPath>
    <path class="art-panel" d="${FRAME}"/>
    ${bothWaysUp(half)}
    <path class="art-sash" d="M6 64.5L94 75.5"/>
    <path class="art-weave" d="M9 64.9L92 75.3"/>`;
}
