// SHA-256, as FIPS 180-4 defines it. A page on plain HTTP has no crypto.subtle to ask.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, numbers) =>
  numbers.every((factor) => factor >= number || number % factor),
);

/** @param {number} root the first 32 bits after its point are taken */
const fraction = (root) => ((root % 1) * 2 ** 32) >>> 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/**
 * @param {Uint8Array} message
 * @returns {Uint8Array} 32 bytes
 */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  padded.set(message);
  padded[message.length] = 0x80;
  const blocks = new DataView(padded.buffer);
  blocks.setUint32(padded.length - 4, message.length * 8);

  let state = FIRST_STATE;
  for (let start = 0; start < padded.length; start += 64) {
    state = compress(state, schedule(blocks, start));
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {DataView} blocks
 * @param {number} start
 */
function schedule(blocks, start) {
  const words = new Uint32Array(64);
  for (let t = 0; t < 16; t++) words[t] = blocks.getUint32(start + 4 * t);
  for (let t = 16; t < 64; t++) {
    const [early, late] = [words[t - 15], words[t - 2]];
    words[t] =
      words[t - 16] +
      (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
      words[t - 7] +
      (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10));
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  for (let t = 0; t < 64; t++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[t] + words[t];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}

/**
 * @param {number} word
 * @param {number} places to the right
 */
function rotate(word, places) {
  return (word >>> places) | (word << (32 - places));
}
