// "Move to another device": a private link with its QR code, and the list of the player's devices.

import { letFriendsInButton } from "../hosting/dialog.js";
import { showConfirmation, showDialog } from "../ui/dialog.js";
import { aside, button, element, fill, lines, loadStyles, paragraph, srOnly } from "../ui/dom.js";
import { attempt, disclosure, errorLine, inlineForm, linkField } from "../ui/forms.js";
import { qrPicture } from "../ui/qr.js";
import { formatDay } from "../ui/words.js";

/** @import { Device, DeviceLink, Devices } from "../protocol/devices.js" */
/** @typedef {typeof import("../ui/api.js").request} Request */

const POLL_MS = 2000;
const touch = navigator.maxTouchPoints > 1;

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @param {Request} request
 * @param {string | null} table the code of the friends' table that this page is at
 * @param {string} [news] said in place of a new link
 */
export async function showDevices(request, table, news) {
  styles ??= loadStyles("devices/devices.css");
  await styles;
  const error = errorLine();
  const offer = element("div", { class: "stack" });
  const list = element("ul", { class: "device-list" });
  const devices = element("section", { hidden: "" }, element("h3", {}, "Your devices"), list);
  const body = [offer, error, devices, disclosure("Is this the new device?", pasteForm())];
  const { signal } = showDialog({ name: "devices", title: "Move to another device", body });
  /** @type {Devices | undefined} */
  let known;
  let hasLink = false;
  /** Counts the changes made here, so that a list from before one of them is ignored. */
  let changes = 0;

  async function makeLink() {
    const made = await request("POST", "api/devices/links", { touch, table });
    changes++;
    hasLink = true;
    const restart = () => showDevices(request, table);
    offer.replaceChildren(...linkParts(made, () => attempt(error, cancelLink), restart));
  }

  async function cancelLink() {
    await request("DELETE", "api/devices/links");
    withdraw("The link is cancelled, and so are any that you made before it.");
  }

  /** @param {string} why */
  function withdraw(why) {
    changes++;
    hasLink = false;
    const words = element("p", { class: "note", role: "status", tabindex: "-1" }, why);
    const again = button({}, () => attempt(error, makeLink), "Make a new link");
    offer.replaceChildren(words, again);
    words.focus();
  }

  async function refresh() {
    const before = changes;
    const latest = await request("GET", `api/devices?touch=${touch}`).catch(() => null);
    if (signal.aborted) return;
    setTimeout(refresh, POLL_MS);
    if (!latest || before !== changes) return;
    const added = latest.devices.find(({ id }) => known?.devices.every((each) => each.id !== id));
    if (added && hasLink) withdraw(`${added.name} has your games now. Play on either device.`);
    else if (hasLink && !latest.open_links) withdraw("The link no longer works.");
    known = latest;
    devices.hidden = latest.devices.length < 2;
    fill(list, latest.devices, () => latest.devices.map((each) => deviceRow(each, askToRemove)));
  }

  /** @param {Device} device */
  function askToRemove({ id, name, current }) {
    const consequences = [
      `${current ? "This device" : name} stops seeing your games and cards, and starts afresh.`,
      "Everything stays on your other devices.",
      "Your private links stop working, and so do those to any night that you run.",
    ];
    const title = current ? "Remove this device?" : `Remove ${name}?`;
    const answers = { confirm: "Remove it", cancel: "Keep it" };
    showConfirmation({ title, consequences, ...answers, look: "danger" }, async () => {
      await request("DELETE", `api/devices/${id}`);
      if (current) location.reload();
      else await showDevices(request, table, `${name} has been removed.`);
    });
  }

  if (news) withdraw(news);
  else await attempt(error, makeLink);
  await refresh();
}

/**
 * @param {DeviceLink} made
 * @param {() => void} cancel
 * @param {() => void} restart makes a link with the address that other devices can now reach
 */
function linkParts({ link, qr, minutes, notice }, cancel, restart) {
  // The QR code for friends would be taken for this one, and would bring nothing.
  const wayBack = button({ class: "button primary" }, restart, "Show my private link");
  const picture = qrPicture(qr, "QR code to open on the other device");
  const advice = "Point the other device’s camera here, or send it the link, to play on both.";
  const warning = "Keep it to yourself: whoever opens it gets your games and sees your cards.";
  return [
    notice
      ? element("div", { class: "stack notice" }, paragraph(notice), letFriendsInButton(wayBack))
      : "",
    element("div", { class: "spread device-code" }, picture, paragraph(advice)),
    linkField("Private link", link),
    paragraph(aside(`${warning} It works once, for ${minutes} minutes.`)),
    button({}, cancel, "Cancel this link"),
  ];
}

/**
 * @param {Device} device
 * @param {(device: Device) => void} remove
 */
function deviceRow(device, remove) {
  const since = device.added === null ? "Where you began" : `Added ${formatDay(device.added)}`;
  return element(
    "li",
    { class: "spread entry" },
    lines(element("b", {}, device.name), aside(device.current ? `This device · ${since}` : since)),
    button({}, () => remove(device), "Remove", srOnly(` ${device.name}`)),
  );
}

/** An icon on a home screen has no address bar, and on an iPhone no link opens in it. */
function pasteForm() {
  const attributes = { autocomplete: "off", autocapitalize: "none" };
  return inlineForm("Paste the link from your other device", attributes, "Open", (text) => {
    const fragment = text.match(/#link=\S+/);
    if (!fragment) throw new Error("That is not the whole link. Copy it again, and paste it here.");
    location.assign(`device${fragment[0]}`);
  });
}
