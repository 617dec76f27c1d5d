// Sends an EGN file, chosen or dropped, and goes to its review.

import { byId, setText } from "../ui/dom.js";

const PATIENCE_MS = 60_000;

export function listenForFiles() {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  input.addEventListener("change", async () => {
    await upload(input.files?.[0]);
    // Otherwise the same file, once corrected, could not be chosen again.
    input.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    upload(event.dataTransfer?.files[0]);
  });
}

/** @param {File | undefined} file */
async function upload(file) {
  if (!file) return;
  setText(byId("upload-trouble"), "");
  setText(byId("upload-words"), `Reading ${file.name}…`);
  // It goes as bytes, since the server works out the encoding.
  const response = await fetch(new URL("api/reviews", document.baseURI), {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  setText(byId("upload-words"), "");
  if (reply?.review) return location.assign(new URL(`review/${reply.review}`, document.baseURI));
  const cause = reply?.error ?? "It could not be sent to the game's server.";
  setText(byId("upload-trouble"), `${file.name} cannot be reviewed. ${cause}`);
}
