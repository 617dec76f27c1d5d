// Knows whether a reload would lose something that has been typed or chosen and not yet sent.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const FIELDS = "input, textarea, select";
/** Outside a form, anything else takes effect as it is chosen. */
const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/** @type {Map<Field, string | boolean>} what each field held before it was touched */
const before = new Map();

export function hasUnsentInput() {
  // A dialog that asks for a confirmation holds what was typed a step earlier.
  if (document.querySelector("dialog[open] form")) return true;
  return [...before].some(
    ([field, held]) =>
      field.isConnected &&
      !field.closest("[hidden], dialog:not([open])") &&
      ![held, ""].includes(contents(field)),
  );
}

/** @param {Field} field */
function contents(field) {
  const isTick = field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type);
  return isTick ? field.checked : field.value;
}

/**
 * A whole form is noted at once, since its buttons can fill its fields.
 * @param {Event} event
 */
function note({ target }) {
  if (!(target instanceof Element)) return;
  for (const field of before.keys()) if (!field.isConnected) before.delete(field);
  const fields = target.closest("form")?.querySelectorAll(FIELDS);
  const touched = /** @type {Field[]} */ ([...(fields ?? (target.matches(TYPED) ? [target] : []))]);
  for (const field of touched) if (!before.has(field)) before.set(field, contents(field));
}

for (const name of ["focusin", "beforeinput", "click"]) {
  addEventListener(name, note, { capture: true });
}
