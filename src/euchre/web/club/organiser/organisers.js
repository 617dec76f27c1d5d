// The members' link, the organisers, and their private links.

import { findControls, hosting, qrCode } from "../../hosting/controls.js";
import { letFriendsInButton } from "../../hosting/dialog.js";
import { newKey } from "../../night/organiser/frame.js";
import { request } from "../../ui/api.js";
import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { aside, button, buttonGroup, byId, element, fill, lines, paragraph } from "../../ui/dom.js";
import { actionForm, disclosure, field, linkField, whenLoaded } from "../../ui/forms.js";
import { counted, isolated } from "../../ui/words.js";
import { clubCode, latestView, send } from "../client.js";
import { changeKey, ownKey } from "./key.js";

/** @import { ClubOrganiser, ClubView } from "../../protocol/clubs.js" */

hosting.destination = { path: `c/${clubCode}`, qr: `api/clubs/${clubCode}/qr.svg` };
findControls(request);

/** The server knows the address that other devices can reach, which this page's may not be. */
function fetchInvitation() {
  return request("GET", `api/clubs/${clubCode}/invitation`);
}

/** @param {ClubView} view */
export function drawOrganisers({ organisers, you }) {
  fill(byId("organisers"), [organisers, you], () => [
    buttonGroup(
      button({}, showMembersLink, "Share the club’s link"),
      button({}, showOwnLink, "Your private link"),
      button({}, showAddOrganiser, "Add an organiser"),
    ),
    element("div", { class: "columns" }, ...organisers.map(row)),
  ]);
}

/** @param {ClubOrganiser} organiser */
function row(organiser) {
  const { id, name, added_by, browsers, has_link } = organiser;
  const unused = has_link ? "has not opened the link" : "link cancelled before it was opened";
  const facts = [
    id === latestView().you.organiser && "you",
    browsers ? `in ${counted(browsers, "browser")}` : unused,
    added_by && `added by ${isolated(added_by)}`,
  ];
  return button(
    { class: "panel spread leads-on", "data-key": `organiser ${id}` },
    () => showOrganiser(organiser),
    lines(element("b", { dir: "auto" }, name), " ", aside(facts.filter(Boolean).join(" · "))),
  );
}

/** @param {ClubOrganiser} organiser */
function showOrganiser({ id, name }) {
  const isYou = id === latestView().you.organiser;
  const question = {
    title: isYou ? "Step down?" : `Revoke the link of ${isolated(name)}?`,
    consequences: [
      `${isYou ? "You" : "They"} can no longer run the club or change any of its nights.`,
      `Links that ${isYou ? "you" : "they"} made for others stop working, and so does each night’s own private link.`,
    ],
    confirm: isYou ? "Step down" : "Revoke it",
    look: /** @type {const} */ ("danger"),
  };
  const revoke = () => showConfirmation(question, () => send({ type: "revoke", organiser: id }));
  const input = element("input", { type: "text", dir: "auto", required: "", value: name });
  const rename = () =>
    send({ type: "rename organiser", organiser: id, name: input.value }).then(dialog.close);
  const body = [
    button({}, revoke, isYou ? "Step down…" : "Revoke their link…"),
    disclosure(
      "Change the name",
      actionForm("Save the name", rename, { fields: [field("Name", input)] }),
    ),
  ];
  const dialog = showDialog({ title: name, body });
}

export function showMembersLink() {
  async function load() {
    const { link, qr, notice } = await fetchInvitation();
    return [
      ...(notice ? [element("p", { class: "error" }, notice), letFriendsInButton()] : []),
      qrCode({ link, qr }, "QR code of the club’s link"),
      paragraph("This link lasts. It shows the standings, and leads to each night."),
      linkField("Members’ link", link),
    ];
  }
  showDialog({ title: "The club’s link", body: [whenLoaded(load)] });
}

export function showOwnLink() {
  async function load() {
    const [{ link }, key] = await Promise.all([fetchInvitation(), ownKey()]);
    const renew = actionForm("Make a new link", () => changeKey().then(showOwnLink), {
      isPrimary: !key,
    });
    renew.append(aside("The old one stops working, also in the other browsers that opened it."));
    if (!key) return [paragraph("This browser runs the club, but has no link that works."), renew];
    return [
      paragraph(
        "Send this to yourself, in case you lose this device. Whoever has it runs the club.",
      ),
      linkField("Private link", `${link}/run#${key}`),
      disclosure("Has somebody else seen it?", renew),
    ];
  }
  showDialog({ title: "Your private link", body: [whenLoaded(load)] });
}

function showAddOrganiser() {
  const key = newKey();
  const input = element("input", { type: "text", dir: "auto", required: "", maxlength: "60" });
  async function add() {
    const { link } = await fetchInvitation();
    await send({ type: "add organiser", name: input.value, key });
    const body = [
      paragraph(`Send this to ${isolated(input.value)} alone. It is shown only now.`),
      linkField("Private link", `${link}/run#${key}`),
    ];
    showDialog({ title: "Their private link", body });
  }
  const fields = [field("Their name", input, "They will be able to do all that you can.")];
  showDialog({ title: "Add an organiser", body: [actionForm("Make their link", add, { fields })] });
  input.focus();
}
