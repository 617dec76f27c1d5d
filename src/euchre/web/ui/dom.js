// Small helpers for building the page. Strings always become text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

// Every page with controls needs this, and none has to wait for it.
import("./double-tap.js").catch(() => {});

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
 * A link that looks like a button.
 * @param {string} href
 * @param {string} label
 * @param {string} [look] further classes, such as "primary"
 */
export function buttonLink(href, label, look = "") {
  return element("a", { class: `button ${look}`, href }, label);
}

/**
 * Buttons side by side, or one above another where they do not fit.
 * @param {...Child} buttons
 */
export function buttonGroup(...buttons) {
  return element("div", { class: "actions stretched" }, ...buttons);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...present(children));
  return made;
}

/** @param {...Child} children */
export function paragraph(...children) {
  return element("p", {}, ...children);
}

/**
 * Words of less importance, which are smaller and paler.
 * @param {...Child} children
 */
export function aside(...children) {
  return element("span", { class: "aside" }, ...children);
}

/**
 * Phrases one above another, such as a title and a note on it.
 * @param {...Child} children
 */
export function lines(...children) {
  return element("span", { class: "lines" }, ...children);
}

/**
 * A person's name, which may be any length and in any direction of writing.
 * @param {string} name
 */
export function nameTag(name) {
  return element("bdi", { class: "name" }, name);
}

/**
 * Words for screen readers alone.
 * @param {string} words
 */
export function srOnly(words) {
  return element("span", { class: "sr-only" }, words);
}

/**
 * @param {Record<string, string>} attributes
 * @param {(Child | Child[])[][]} entries each a term and its description
 */
export function termList(attributes, entries) {
  const parts = entries.flatMap(([term, description]) => [
    element("dt", {}, ...[term].flat()),
    element("dd", {}, ...[description].flat()),
  ]);
  return element("dl", attributes, ...parts);
}

/**
 * @param {string} kind a class
 * @param {Child[]} headings of the columns; an empty one leaves its cell blank
 * @param {(HTMLElement | Child[])[]} rows each a `tr`, or the cells for `tableRow`
 */
export function table(kind, headings, rows) {
  const cells = headings.map((each) => (each ? element("th", { scope: "col" }, each) : cell()));
  const head = element("thead", {}, element("tr", {}, ...cells));
  const body = rows.map((row) => (Array.isArray(row) ? tableRow(row) : row));
  return element("table", { class: kind }, head, element("tbody", {}, ...body));
}

/** @param {Child[]} contents the row's heading and then its cells, of which a `td` is used as it is */
function tableRow([heading, ...others]) {
  const cells = others.map((each) => (each instanceof HTMLTableCellElement ? each : cell(each)));
  return element("tr", {}, rowHeading(heading), ...cells);
}

/** @param {...Child} children */
export function cell(...children) {
  return element("td", {}, ...children);
}

/** @param {...Child} children */
export function rowHeading(...children) {
  return element("th", { scope: "row" }, ...children);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds `parent` only if `facts` have changed, so that focus and animations in it carry on.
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
 * Like `fill`, for children that are cheap to build and whose markup says all that matters.
 * @param {Element} parent
 * @param {(Element | null | undefined | false)[]} children
 */
export function replaceIfChanged(parent, children) {
  const markup = children.map((child) => (child ? child.outerHTML : ""));
  fill(parent, markup, () => children);
}

/**
 * Redraws, and moves the focus from a control that is gone to its replacement. A control is known
 * by its `data-key`, or else by its label.
 * @param {() => HTMLElement} fallback finds what takes the focus if there is no replacement
 * @param {() => void} redraw
 */
export function keepingFocus(fallback, redraw) {
  const before = document.activeElement;
  redraw();
  if (!(before instanceof HTMLElement) || before === document.body) return;
  /** @param {HTMLElement} control */
  const keyOf = (control) =>
    control.dataset.key ?? control.getAttribute("aria-label") ?? control.textContent;
  const alike = all("a, button, select").filter((control) => keyOf(control) === keyOf(before));
  const shown = [before, ...alike].find((control) => control.getClientRects().length > 0);
  (shown ?? fallback()).focus({ preventScroll: true });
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

/** @param {File} file saved on the device, under its own name */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  // Safari reads the file only once the person has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}
