// The header of a reading page: the way back to the table, and a menu of the site's pages.

import { showDialog } from "./dialog.js";
import { all, button, element, setText } from "./dom.js";
import { lastTableAddress, pageLinks } from "./navigation.js";
import { loadPlayer } from "./player.js";

/**
 * Fills the page's `<header class="site-header">`, and applies the player's preferences.
 * @param {{href: string, place: string}} [back] where its first button leads
 */
export function siteHeader(back = { href: "./", place: "the table" }) {
  const [header] = all(".site-header");
  const showMenu = () => showDialog({ title: "Sugarbush Euchre", body: [pageLinks()] });
  const menu = button({ class: "button dark", "aria-haspopup": "dialog" }, showMenu, "Menu");
  const label = element("span", {}, "Back", element("span", { class: "optional" }));
  header.replaceChildren(element("a", { class: "button dark" }, label), menu);
  setWayBack(back);
  for (const link of all('a[href="./"]')) link.setAttribute("href", lastTableAddress());
  // The page reads well enough without the preferences.
  loadPlayer().catch(() => {});
  keepSeat();
}

/** @param {{href: string, place: string}} back where the header's first button leads */
export function setWayBack({ href, place }) {
  all(".site-header a")[0].setAttribute("href", href);
  setText(all(".site-header .optional")[0], ` to ${place}`);
}

/** Somebody who has come from a table of friends has not left it. */
export function keepSeat() {
  const table = lastTableAddress().match(/^(?:\.\/)?t\/(\w+)$/)?.[1];
  if (!table) return;
  // If this cannot be fetched, a computer player stands in, as it does for anybody who is away.
  import("../table/friends/nearby.js").then(
    ({ stayNear }) => stayNear(table),
    () => {},
  );
}
