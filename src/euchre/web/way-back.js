// Which table this tab came from, so that every other page can lead back to it. It is kept out of
// those pages' addresses, because people share them and a table's code is an invitation.

const KEY = "euchre.way-back";

/** Call this at a table, on leaving it for another page. */
export function rememberTable() {
  try {
    const root = new URL(document.baseURI).pathname;
    sessionStorage.setItem(KEY, location.pathname.slice(root.length));
  } catch {
    // The way back then leads to the solo table.
  }
}

/** @returns {string} the table's address, relative to the site's root */
export function wayBack() {
  const named = new URLSearchParams(location.search).get("table");
  if (named && /^\w+$/.test(named)) return `t/${named}`;
  try {
    return `./${sessionStorage.getItem(KEY) ?? ""}`;
  } catch {
    return "./";
  }
}
