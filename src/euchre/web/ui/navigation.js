// Where a page is in the site: its own address, the other pages, and the way back to the table.

import { staticSite } from "./api.js";
import { element } from "./dom.js";
import { tryStorage } from "./player.js";

/** The solo table, with "Play with friends" open. */
export const FRIENDS = { path: "./#friends", name: "Play with friends" };

const CLUB = { path: "night#club", name: "Start a club" };

export const PAGES = [
  FRIENDS,
  { path: "./#daily", name: "Daily deal" },
  { path: "learn", name: "Lessons and puzzles" },
  { path: "advice", name: "Should I have called it?" },
  { path: "history", name: "Your games" },
  { path: "night", name: "Run a euchre night" },
  CLUB,
  { path: "how-to-play", name: "How to play" },
];

/**
 * The table that this tab came from is kept in storage and not in other pages' addresses, because
 * people share those, and a table's code is an invitation.
 */
const LAST_TABLE_KEY = "euchre.way-back";

/** This page's path from the site's root, wherever that is mounted, such as "t/ABCDEF". */
export function currentPath() {
  const path = location.pathname.slice(new URL("./", document.baseURI).pathname.length);
  if (!staticSite) return path;
  const page = path.replace(/(^index)?\.html$|^index$/, "");
  const id = new URLSearchParams(location.search).get("id");
  return id ? `${page}/${encodeURIComponent(id)}` : page;
}

/**
 * The address to link to. A static host has only files, so there "review/ID" is "review.html?id=ID".
 * @param {string} path a page's path from the site's root, with any fragment
 */
export function addressOf(path) {
  if (!staticSite) return path;
  return path.replace(/^([\w-]+)(?:\/([^#]+))?(?=#|$)/, (_, page, id) =>
    id ? `${page}.html?id=${id}` : `${page}.html`,
  );
}

/** @param {string} path */
export function openPage(path) {
  location.assign(addressOf(path));
}

/** @param {string} name of a parameter in the address's fragment, as in "#hand=3&seat=1" */
export function fromFragment(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/**
 * A menu's list of the site's pages.
 * @param {typeof PAGES} [pages]
 */
export function pageLinks(pages = PAGES) {
  const offered = pages.filter((page) => page !== CLUB || !staticSite);
  const links = offered.map(({ path, name }) => {
    const link = element("a", { class: "spread", href: addressOf(path) }, name);
    if (path === currentPath()) link.setAttribute("aria-current", "page");
    else link.classList.add("leads-on");
    return link;
  });
  return element("nav", { class: "page-links", "aria-label": "Pages" }, ...links);
}

/** A table calls this when it is left for another page. */
export function rememberTable() {
  tryStorage(() => sessionStorage.setItem(LAST_TABLE_KEY, currentPath()));
}

/** @returns {string} the address of the table that this tab came from */
export function lastTableAddress() {
  const named = new URLSearchParams(location.search).get("table");
  if (named && /^\w+$/.test(named)) return `t/${named}`;
  return `./${addressOf(tryStorage(() => sessionStorage.getItem(LAST_TABLE_KEY)) ?? "")}`;
}
