// The three ways to bring a friend: the link, its QR code and the short code.

import { backoff, request } from "../ui/api.js";
import { element } from "../ui/dom.js";
import { linkField } from "../ui/forms.js";

/** @import { Invitation } from "../protocol.js" */

const link = linkField("Invite link");
const brief = linkField("Invite link");

/** For a latecomer, who has only the foot of the table to read it in. */
export const briefInvitation = element("div", {});

export const invitation = element("section", { class: "invitation" });

/**
 * @param {string} table a table's code
 * @param {number} [failures]
 */
export async function loadInvitation(table, failures = 0) {
  try {
    show(await request("GET", `api/tables/${table}/invitation`));
  } catch {
    setTimeout(() => loadInvitation(table, failures + 1), backoff(failures));
  }
}

/** @param {Invitation} details */
function show({ link: address, code, qr, notice }) {
  link.input.value = address;
  brief.input.value = address;
  briefInvitation.append(brief.element);
  invitation.replaceChildren(
    link.element,
    notice ? element("p", { class: "notice" }, ...withOptions(notice)) : "",
    element(
      "div",
      { class: "codes" },
      element("img", { src: qr, alt: "QR code of the invitation" }),
      element(
        "p",
        {},
        "Or read out the code ",
        element("b", { class: "code", translate: "no" }, code),
        element("span", {}, " to type in under Play with friends."),
      ),
    ),
  );
}

/** @param {string} words in which an option such as --lan must not break across lines */
function withOptions(words) {
  return words
    .split(/(--[\w-]+)/)
    .map((part, index) => (index % 2 ? element("b", {}, part) : part));
}

export function inviteAddress() {
  return link.input.value || location.origin + location.pathname;
}
