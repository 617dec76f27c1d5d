// The list of the browsers that have this player's seat, from which they can remove one.

import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { aside, button, element, fill, lines, paragraph, srOnly } from "../../ui/dom.js";
import { formatDayAndTime } from "../../ui/words.js";
import { tableAnswer } from "../dialogs/changes.js";
import { send } from "../session.js";

/** @import { Browser, View } from "../../protocol/table.js" */

const TITLE = "Browsers with my seat";

const list = element("ul", { class: "stack roster" });

export const browsersButton = () => button({}, showBrowsers, TITLE);

function showBrowsers() {
  const linked = "Devices that you have linked count as one. Move to another device lists them.";
  const body = [paragraph("These see your cards at this table."), list, paragraph(aside(linked))];
  showDialog({ name: "browsers", title: TITLE, body });
}

/** @param {View} view */
export function drawBrowsers({ browsers }) {
  fill(list, browsers, () => browsers.map(row));
}

/** @param {Browser} browser */
function row({ id, added, current }) {
  const since = `Since ${formatDayAndTime(added)}`;
  return element(
    "li",
    { class: "spread" },
    lines(element("b", {}, current ? "This browser" : "Another browser"), " ", aside(since)),
    !current &&
      button({ "data-key": `remove ${id}` }, () => askToRemove(id), "Remove", srOnly(`. ${since}`)),
  );
}

/** @param {string} browser */
function askToRemove(browser) {
  const consequences = [
    "It stops seeing your cards at once, and can only watch.",
    "Any private links to your seat stop working.",
  ];
  const answers = { confirm: "Remove it", cancel: "Keep it" };
  const title = "Remove that browser?";
  showConfirmation({ title, consequences, ...answers, look: "danger" }, async () => {
    await tableAnswer(send({ type: "sign_out", browser }));
    showBrowsers();
  });
}
