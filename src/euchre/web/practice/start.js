// Goes to a new practice table.

import { request } from "../ui/api.js";

/** @import { Practice } from "../protocol.js" */

/** @param {{daily: true} | {guided: true} | Practice["from"]} wanted */
export async function startPractice(wanted) {
  const { table } = await request("POST", "api/practice", wanted);
  location.assign(new URL(`practice/${table}`, document.baseURI));
}
