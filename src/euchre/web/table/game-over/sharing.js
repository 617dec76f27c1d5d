// Shows the picture of a result, and shares it where the browser can, or else saves it.

import { sleep } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { button, buttonGroup, element, saveFile, setAvailable } from "../../ui/dom.js";
import { attempt, errorLine } from "../../ui/forms.js";
import { describe, drawPicture, SIZE } from "./picture.js";

/** @import { Recap } from "../../protocol/recap.js" */
/** @import { Outcome } from "./outcome.js" */

const FILE_NAME = "euchre-result.png";
const TYPE = "image/png";
/** After this the picture is drawn without the deciding hand. */
const PATIENCE_MS = 3000;

/**
 * A browser shares only straight after a tap, so the file is ready before its button is.
 * @param {Outcome} outcome
 * @param {Promise<Recap | null>} coming
 */
export async function sharePicture(outcome, coming) {
  /** @type {File | undefined} */
  let file;
  const error = errorLine();
  const size = { width: String(SIZE), height: String(SIZE) };
  const canvas = element("canvas", { ...size, role: "img", "aria-label": describe(outcome) });
  // compat canShare: without it, the picture is saved.
  const canShare = navigator.canShare?.({ files: [new File([], FILE_NAME, { type: TYPE })] });
  const save = () => file && saveFile(file);
  const share = () => file && shareFile(file, describe(outcome));
  const buttons = canShare
    ? [button({ class: "button primary" }, share, "Share"), button({}, save, "Save")]
    : [button({ class: "button primary" }, save, "Save the picture")];
  for (const control of buttons) setAvailable(control, false);
  const footer = buttonGroup(...buttons);
  showDialog({ name: "picture", title: "Your picture", body: [canvas, error], footer });

  await attempt(error, async () => {
    const recap = await Promise.race([coming, sleep(PATIENCE_MS).then(() => null)]);
    await drawPicture(canvas, outcome, recap);
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, TYPE));
    if (!blob) throw new Error("This browser could not make the picture into a file.");
    file = new File([blob], FILE_NAME, { type: TYPE });
    for (const control of buttons) setAvailable(control, true);
  });
}

/**
 * @param {File} file
 * @param {string} title
 */
function shareFile(file, title) {
  // compat share: it is there wherever canShare is.
  navigator.share({ files: [file], title }).catch((/** @type {DOMException} */ { name }) => {
    // These mean that the person closed the share sheet, or that it is open already.
    if (!["AbortError", "InvalidStateError"].includes(name)) saveFile(file);
  });
}
