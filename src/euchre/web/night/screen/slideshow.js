// What a night's big screen and a club's are made of: slides that fit the screen, and a sidebar.

import { byId, element, paragraph, replaceIfChanged, setText } from "../../ui/dom.js";
import { loadPlayer } from "../../ui/player.js";
import { keepAwake } from "../../ui/wake-lock.js";

/** @import { Invitation } from "../../protocol/http.js" */

/**
 * @typedef {object} Slide
 * @property {string} heading
 * @property {string} [page]
 * @property {() => (HTMLElement | false)[]} build
 * @property {boolean} [isWide] whether it takes the whole screen
 */

export const SLIDE_MS = 9_000;
/** The sizes of text to try, in rem. On this page the rem grows with the screen. */
const TEXT_SIZES = { largest: 1.8, smallest: 0.55, step: 0.05 };
const LEADERS_IN_SIDEBAR = 5;

export function prepareScreen() {
  addEventListener("resize", fitText);
  keepAwake();
  loadPlayer().catch(() => {});
}

/**
 * @param {Slide} slide
 * @param {HTMLElement[]} sidebar
 */
export function showSlide({ heading, page, build, isWide }, sidebar) {
  setText(byId("heading"), heading);
  setText(byId("page"), page ?? "");
  const beside = isWide ? [] : sidebar;
  byId("sidebar").hidden = beside.length === 0;
  replaceIfChanged(byId("sidebar"), beside);
  replaceIfChanged(byId("slide"), build());
  fitText();
}

/** Makes the text of the sidebar, and of the slide, as large as will fit. */
function fitText() {
  const { largest, smallest, step } = TEXT_SIZES;
  for (const box of [byId("sidebar"), byId("slide")]) {
    for (let size = largest; size >= smallest; size -= step) {
      box.style.setProperty("--fitted", `${size}rem`);
      if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) break;
    }
  }
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 * @param {(some: Item[]) => Slide} slide
 * @returns {Slide[]}
 */
export function paged(items, most, slide) {
  const pages = divide(items, most);
  if (pages.length === 1) return [slide(items)];
  return pages.map((some, index) => ({ ...slide(some), page: `${index + 1} of ${pages.length}` }));
}

/**
 * Divides `items` as evenly as possible into the fewest parts of at most `most`.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 */
export function divide(items, most) {
  const count = Math.max(1, Math.ceil(items.length / most));
  /** @param {number} part */
  const start = (part) => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(start(part), start(part + 1)));
}

/**
 * @param {HTMLElement[]} lines
 * @param {number} count
 */
export function columns(lines, count) {
  const lists = divide(lines, Math.ceil(lines.length / count) || 1).map((some) =>
    element("ul", {}, ...some),
  );
  return element("div", { class: "side-by-side" }, ...lists);
}

/**
 * The few who have the most of something.
 * @param {string} title
 * @param {{name: string, count: number}[]} counts
 */
export function leaders(title, counts, most = LEADERS_IN_SIDEBAR) {
  const some = counts
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
  if (!some.length) return null;
  const lines = some
    .slice(0, most)
    .map(({ name, count }) =>
      element(
        "p",
        { class: "spread entry loner-count" },
        element("span", {}, `${name} `),
        element("b", {}, String(count)),
      ),
    );
  const rest = some.length - lines.length;
  const more = rest > 0 && paragraph(`and ${rest} more`);
  return element("section", {}, element("h3", {}, title), ...lines, more);
}

/**
 * @param {string} title
 * @param {Invitation} invitation
 */
export function qrCode(title, { link, qr }) {
  const { host, pathname } = new URL(link);
  return element(
    "section",
    { class: "invitation" },
    element("h3", {}, title),
    element("img", { src: qr, alt: "QR code of the link below" }),
    element(
      "p",
      { translate: "no" },
      host,
      element("wbr", {}),
      element("span", { class: "path" }, pathname),
    ),
  );
}
