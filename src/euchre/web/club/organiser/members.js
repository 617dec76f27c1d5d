// The list of members, and what can be done for one of them.

import { chooseNames } from "../../night/list-chooser/chooser.js";
import { byName } from "../../night/words.js";
import { request } from "../../ui/api.js";
import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { aside, button, buttonGroup, byId, element, fill } from "../../ui/dom.js";
import { actionForm, disclosure, dropdown, field } from "../../ui/forms.js";
import { isolated } from "../../ui/words.js";
import { clubCode, latestView, send } from "../client.js";
import { memberName } from "../words.js";
import { showPersonalLink } from "./personal-link.js";

/** @import { ClubMember, ClubView } from "../../protocol/clubs.js" */

/** Erasing goes through every night's log. */
const ERASING = { timeout: 120_000 };

/** @param {ClubView} view */
export function drawMembers({ members }) {
  fill(byId("members"), members, () => {
    const sorted = byName(members).sort((a, b) => Number(a.retired) - Number(b.retired));
    return [
      buttonGroup(button({}, showAddMembers, "Add members")),
      element("div", { class: "columns" }, ...sorted.map(row)),
    ];
  });
}

export function showAddMembers() {
  chooseNames({
    noun: "member",
    known: latestView().members.map(({ name }) => name),
    onAgree: ({ names }) => send({ type: "add", names }),
  });
}

/** @param {ClubMember} member */
function row(member) {
  const { id, name, retired, has_phone } = member;
  return button(
    { class: `panel cluster spread${retired ? " away" : ""}`, "data-key": `member ${id}` },
    () => showMember(member),
    element("b", { dir: "auto" }, name),
    " ",
    aside(retired ? "retired" : has_phone ? "phone known" : ""),
  );
}

/** @param {ClubMember} member */
function showMember(member) {
  const { id, name, retired, has_phone } = member;
  const close = () => dialog.close();
  /**
   * @param {string} verb
   * @param {string} note
   * @param {() => unknown} act
   */
  const action = (verb, note, act) => {
    const form = actionForm(verb, act, { isPrimary: false });
    form.append(aside(note));
    return form;
  };
  const retire = () => send({ type: "retire", member: id, retired: !retired }).then(close);
  const release = () => send({ type: "release", member: id }).then(close);
  const input = element("input", { type: "text", dir: "auto", required: "", value: name });
  const rename = () => send({ type: "rename", member: id, name: input.value }).then(close);
  const body = [
    has_phone
      ? action("Forget their phone", "It can no longer enter their scores.", release)
      : action("Make a personal link", "The phone that opens it is known as theirs.", () =>
          showPersonalLink(member),
        ),
    retired
      ? action("Bring them back", "They are listed at nights again.", retire)
      : action("Retire", "They are left off the nights’ lists. Their results stay.", retire),
    disclosure(
      "Change the name",
      actionForm("Save the name", rename, { fields: [field("Name", input)] }),
    ),
    latestView().members.length > 1 && disclosure("Entered twice?", mergeForm(member)),
    disclosure(
      "Erase the name",
      action("Erase…", "For somebody who asks to be forgotten.", () => confirmErasing(member)),
    ),
  ];
  const dialog = showDialog({ title: name, body });
}

/** @param {ClubMember} member */
function mergeForm({ id, name }) {
  const others = byName(latestView().members).filter((other) => other.id !== id);
  const options = [["", "Choose…"], ...others.map((other) => [String(other.id), other.name])];
  const select = dropdown({ required: "" }, options, "");
  function confirm() {
    const into = Number(select.value);
    const kept = memberName(latestView(), into);
    const question = {
      title: "Merge the two?",
      consequences: [
        `All the results of ${isolated(name)} become those of ${kept}, and only ${kept} stays on the list.`,
        "A night that both played counts once. This cannot be undone.",
      ],
      confirm: `Merge into ${kept}`,
    };
    showConfirmation(question, () => send({ type: "merge", member: id, into }));
  }
  const fields = [field(`${isolated(name)} is the same person as`, select)];
  return actionForm("Merge…", confirm, { fields, isPrimary: false });
}

/** @param {ClubMember} member */
function confirmErasing({ id, name }) {
  const consequences = [
    "The name is removed from the club and from all its nights, also where a guest or an " +
      "organiser had it. This cannot be undone.",
    "Their scores stay under “Former member”, so nobody else’s results change.",
  ];
  showConfirmation(
    { title: `Erase ${isolated(name)}?`, consequences, confirm: "Erase for good", look: "danger" },
    () => request("POST", `api/clubs/${clubCode}`, { type: "erase", member: id }, ERASING),
  );
}
