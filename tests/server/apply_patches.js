// Reads lists of patches, and writes each list's values in turn, as a page would have them.

import { json } from "node:stream/consumers";
import { patched } from "../../src/euchre/web/feed/patch.js";

const results = (await json(process.stdin)).map((patches) => {
  let value;
  return patches.map((patch) => (value = patched(value, patch)));
});
process.stdout.write(JSON.stringify(results));
