// The header of every page but the table: the way back, and a menu of the site's other pages.

import { request } from "../api.js";
import { all, element } from "../dom.js";
import { PLACES } from "../places.js";
import { wayBack } from "../way-back.js";

/**
 * Call this once. It fills the page's `<header class="page-top">`, or adds one, and applies the
 * player's four-colour and larger-text preferences.
 * @returns {HTMLElement} the header
 */
export function siteHeader() {
  const header = all(".page-top")[0] ?? element("header", { class: "page-top" });
  const back = element("a", { class: "button back", href: "./" }, "Back to the table");
  header.replaceChildren(back, menu());
  if (!header.isConnected) document.body.prepend(header);
  for (const link of all('a[href="./"]')) link.setAttribute("href", wayBack());
  // The page reads well enough without them.
  applyPreferences().catch(() => {});
  return header;
}

function menu() {
  const opener = element("summary", { class: "button" }, "Menu");
  const places = element("nav", { "aria-label": "Pages" }, ...PLACES.map(placeLink));
  const made = element("details", { class: "site-menu" }, opener, places);
  /** @param {Event} event */
  const closeIfOutside = ({ target }) => {
    if (target instanceof Node && !made.contains(target)) made.open = false;
  };
  document.addEventListener("pointerdown", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  made.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    made.open = false;
    opener.focus();
  });
  return made;
}

/** @param {{path: string, name: string}} place */
function placeLink({ path, name }) {
  const link = element("a", { href: path }, name);
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
  return link;
}

async function applyPreferences() {
  const { preferences } = await request("GET", "api/player");
  const { classList } = document.documentElement;
  classList.toggle("four-colour", preferences.four_colour);
  classList.toggle("large-text", preferences.large_text);
}
