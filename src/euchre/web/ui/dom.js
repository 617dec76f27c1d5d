// Small helpers for building the page. Strings always become text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children those that are null or false are left out
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...present(children));
  return made;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} onPress
 * @param {...Child} children
 */
export function button(attributes, onPress, ...children) {
  const made = element("button", { type: "button", class: "button", ...attributes }, ...children);
  made.addEventListener("click", onPress);
  return made;
}

/**
 * Words for screen readers alone.
 * @param {string} words
 */
export function srOnly(words) {
  return element("span", { class: "sr-only" }, words);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuild `parent` only if `facts` have changed, so that focus and animations in it carry on.
 * @param {Element} parent
 * @param {unknown} facts everything that `build` depends on
 * @param {() => Child[]} build
 */
export function fill(parent, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  parent.replaceChildren(...present(build()));
}

/**
 * Leaves unchanged words alone, as a screen reader would say them again.
 * @param {Element} parent
 * @param {string} words
 */
export function setText(parent, words) {
  if (parent.textContent !== words) parent.textContent = words;
}

/**
 * Unlike `disabled`, this keeps a control's focus and lets it explain itself when pressed.
 * @param {Element} control
 * @param {boolean} available
 */
export function setAvailable(control, available) {
  if (available) control.removeAttribute("aria-disabled");
  else control.setAttribute("aria-disabled", "true");
}

/**
 * Adds stylesheets that only part of a page needs. One that fails to load holds nothing up.
 * @param {...string} paths relative to the `web` folder
 */
export function loadStyles(...paths) {
  const loads = paths.map((path) => {
    const href = new URL(`../${path}`, import.meta.url).href;
    const link = element("link", { rel: "stylesheet", href });
    document.head.append(link);
    return new Promise((resolve) => {
      link.onload = link.onerror = resolve;
    });
  });
  return Promise.all(loads);
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}
