// Practice's styles, fetched when they are needed.

import { element } from "../dom.js";

/** A file that fails to load holds nothing up. */
export function loadStyles() {
  const href = new URL("practice.css", import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}
