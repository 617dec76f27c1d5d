// SVG whose widths are percentages and whose heights are pixels, so text never shrinks with it.

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {number} height
 * @param {string | null} label null if the words beside it say the same
 * @param {...Node} shapes
 */
export function chart(height, label, ...shapes) {
  const made = shape("svg", { class: "chart", width: "100%", height }, ...shapes);
  if (label === null) made.setAttribute("aria-hidden", "true");
  else {
    made.setAttribute("role", "img");
    made.setAttribute("aria-label", label);
  }
  return made;
}

/** @param {number} share from 0 to 1 */
export function across(share) {
  return `${(100 * share).toFixed(2)}%`;
}
