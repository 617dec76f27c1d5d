// "Your tables": the friends' tables that this player belongs to, each a link back to it.

import { all, aside, button, element, lines, loadStyles, paragraph, srOnly } from "../ui/dom.js";
import { attempt, errorLine } from "../ui/forms.js";
import { counted, formatDay, isolated, listed } from "../ui/words.js";

/** @import { ListedTable } from "../protocol/friends.js" */
/** @import { request } from "../ui/api.js" */

const NAMES_SHOWN = 3;
/** The others wait behind a button, so that they do not push the rest of the page out of sight. */
const TABLES_AT_FIRST = 2;

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * A section that stays hidden unless there is a table to list.
 * @param {typeof request} send
 * @param {"h2" | "h3"} level of its heading
 */
export function yourTables(send, level) {
  const heading = element(level, { id: "your-tables-title", tabindex: "-1" }, "Your tables");
  const list = element("ul", { class: "stack" });
  const error = errorLine();
  const more = button({ class: "link-button", hidden: "" }, showAll);
  let shown = TABLES_AT_FIRST;
  const attributes = { class: "your-tables", "aria-labelledby": heading.id, hidden: "" };
  const section = element("section", attributes, heading, list, more, error);

  /** @param {ListedTable[]} tables */
  function draw(tables) {
    const rows = tables.map((table) => row(table, () => attempt(error, () => leave(table))));
    list.replaceChildren(
      ...(rows.length ? rows : [element("li", {}, "You have left all of your tables.")]),
    );
    for (const extra of rows.slice(shown)) extra.hidden = true;
    more.hidden = rows.length <= shown;
    more.textContent = `Show ${counted(rows.length - shown, "more table")}`;
  }

  function showAll() {
    for (const item of all("li", list)) item.hidden = false;
    all("a", list)[shown]?.focus();
    more.hidden = true;
    shown = Number.POSITIVE_INFINITY;
  }

  /** @param {ListedTable} listedTable */
  async function leave({ table }) {
    draw((await send("DELETE", `api/your-tables/${table}`)).tables);
    heading.focus();
  }

  attempt(error, async () => {
    styles ??= loadStyles("your-tables/list.css");
    const [{ tables }] = await Promise.all([send("GET", "api/your-tables"), styles]);
    if (tables.length) draw(tables);
  }).then((isLoaded) => {
    section.hidden = isLoaded && !list.hasChildNodes();
  });
  return section;
}

/**
 * What a table is called.
 * @param {string} name the one that its host gave it, if any
 * @param {string} host
 */
export function tableTitle(name, host) {
  return name || `${isolated(host)}’s table`;
}

/**
 * The question about leaving takes the row's place, since the list may be in the one dialog.
 * @param {ListedTable} table
 * @param {() => void} leave
 */
function row(table, leave) {
  const title = tableTitle(table.name, table.host);
  const item = element("li", { class: "panel" });
  const link = element(
    "a",
    { href: `t/${table.table}` },
    lines(element("bdi", {}, title), " ", ...details(table)),
  );
  const leaveButton = button({ class: "link-button" }, ask, "Leave", srOnly(` ${title}`));
  const entry = element("div", { class: "spread" }, link, leaveButton);

  function ask() {
    const stay = button({}, keep, "Keep it");
    const loss = table.unfinished ? "your seat in its unfinished game" : "your seat";
    item.replaceChildren(
      paragraph("Leave ", element("b", {}, element("bdi", {}, title)), "?"),
      aside(`You give up ${loss}. Your wins stay in its tally, and its link brings you back.`),
      element(
        "div",
        { class: "actions stretched" },
        button({ class: "button danger" }, leave, "Leave it"),
        stay,
      ),
    );
    stay.focus();
  }

  function keep() {
    item.replaceChildren(entry);
    leaveButton.focus();
  }

  item.append(entry);
  return item;
}

/** @param {ListedTable} table */
function details({ people, here, games, unfinished, used, kept_until }) {
  const names = people.map(isolated);
  const isLong = names.length > NAMES_SHOWN;
  const shown = isLong ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  const history = [games > 0 && counted(games, "game"), `Last used ${formatDay(used)}`];
  const tags = [
    here > 0 && element("span", { class: "tag good" }, `${here} here now`),
    unfinished && element("span", { class: "tag" }, "A game to finish"),
  ];
  return [
    aside(shown.length ? `With ${listed(shown)} ` : "Nobody else yet "),
    aside(`${history.filter(Boolean).join(" · ")} `),
    kept_until !== null && aside(`Deleted after ${formatDay(kept_until)} unless it is used `),
    tags.some(Boolean) && element("span", { class: "cluster" }, ...tags),
  ];
}
