// Applies a patch from the server. docs/protocol.md gives its form.

/** @typedef {[value: unknown] | [start: number, count: number, patch?: unknown]} Piece */

/**
 * Nothing is altered. A part that has not changed is the same object in the result.
 * @param {unknown} old
 * @param {unknown} patch
 * @returns {unknown}
 */
export function patched(old, patch) {
  if (typeof patch === "number") return Number(old) + patch;
  if (!Array.isArray(patch)) return withFields(old, Object.entries(Object(patch)));
  if (patch.length === 1) return patch[0];
  const [kind, ...rest] = patch;
  if (kind === "text") return spliced(String(old), rest[0], rest[1], rest[2]);
  return rest.flatMap((piece) => items(/** @type {unknown[]} */ (old), piece));
}

/**
 * @param {string} old
 * @param {number} start in code points, as the server counts
 * @param {number} count
 * @param {string} inserted
 */
function spliced(old, start, count, inserted) {
  const characters = [...old];
  characters.splice(start, count, inserted);
  return characters.join("");
}

/**
 * @param {unknown} old
 * @param {[string, unknown][]} changes
 */
function withFields(old, changes) {
  if (changes.length === 0) return old;
  const fields = new Map(Object.entries(Object(old)));
  for (const [key, patch] of changes) {
    if (patch === null) fields.delete(key);
    else fields.set(key, patched(fields.get(key), patch));
  }
  return Object.fromEntries(fields);
}

/**
 * @param {unknown[]} old
 * @param {Piece} piece
 */
function items(old, piece) {
  if (piece.length === 1) return piece;
  const [start, count, patch = {}] = piece;
  return old.slice(start, start + count).map((item) => patched(item, patch));
}
