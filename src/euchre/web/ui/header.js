// The header of a reading page: the way back to the table, and a menu of the site's pages.

import { all, buttonLink, element } from "./dom.js";
import { lastTableAddress, pageLinks } from "./navigation.js";
import { loadPlayer } from "./player.js";

/**
 * Fills the page's `<header class="site-header">`, and applies the player's preferences.
 * @param {{href: string, label: string}} [back] where its first button leads
 */
export function siteHeader(back = { href: "./", label: "Back to the table" }) {
  const [header] = all(".site-header");
  header.replaceChildren(buttonLink(back.href, back.label, "dark"), menu());
  for (const link of all('a[href="./"]')) link.setAttribute("href", lastTableAddress());
  // The page reads well enough without the preferences.
  loadPlayer().catch(() => {});
}

function menu() {
  const summary = element("summary", { class: "button dark" }, "Menu");
  const links = element("div", { class: "framed" }, pageLinks());
  const details = element("details", { class: "site-menu" }, summary, links);
  /** @param {Event} event */
  const closeIfOutside = ({ target }) => {
    if (target instanceof Node && !details.contains(target)) details.open = false;
  };
  document.addEventListener("pointerdown", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  details.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    details.open = false;
    summary.focus();
  });
  return details;
}
