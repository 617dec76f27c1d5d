// The suit signs, the Benny's star and the maple leaf, each drawn 100 units across, centred on the origin.

/** @typedef {"s" | "h" | "d" | "c"} Suit */

const OUTLINES = {
  s: "M0-51C12-30 46-14 46 11C46 36 14 40 4 20Q6 40 19 49H-19Q-6 40-4 20C-14 40-46 36-46 11C-46-14-12-30 0-51Z",
  h: "M0 49C-10 30-48 8-48-20C-48-50-10-56 0-24C10-56 48-50 48-20C48 8 10 30 0 49Z",
  d: "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z",
  c: "M-9-6A23 23 0 1 1 9-6L9-4L12-4A21.5 21.5 0 1 1 8 20L3 15Q5 39 18 49H-18Q-5 39-3 15L-8 20A21.5 21.5 0 1 1-12-4L-9-4Z",
  star: "M0-52L14-18L52-15L23 9L32 46L0 26L-32 46L-23 9L-52-15L-14-18Z",
  leaf: "M0-50Q4-37 9-31L19-36Q14-20 13-10Q14-5 19-9L28-21Q30-14 34-14L49-18Q42-6 42 1L49 6Q35 12 27 21L31 32Q14 26 2 27L3 50H-2V27Q-14 26-31 32L-27 21Q-35 12-49 6L-42 1Q-42-6-49-18L-34-14Q-30-14-28-21L-19-9Q-14-5-13-10Q-14-20-19-36L-9-31Q-4-37 0-50Z",
};

/**
 * Markup for one shape, `size` units across, centred on (x, y) and turned clockwise by `degrees`.
 * @param {Suit | "star" | "leaf"} name
 * @param {string} paint the classes of cards.css that colour it
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} [degrees]
 * @returns {string}
 */
export function shape(name, paint, x, y, size, degrees = 0) {
  const place = `translate(${x} ${y}) rotate(${degrees}) scale(${size / 100})`;
  return `<path class="${paint}" transform="${place}" d="${OUTLINES[name]}"/>`;
}

/**
 * The markup, and a copy of it turned half way round the middle of a 100 by 140 card.
 * @param {string} markup
 * @returns {string}
 */
export function bothWaysUp(markup) {
  return `${markup}<g transform="rotate(180 50 70)">${markup}</g>`;
}
