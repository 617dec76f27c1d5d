// Styles that only a table of friends needs, fetched when it does.

import { element } from "../dom.js";

/** @param {...string} names files in the styles folder; one that fails to load holds nothing up */
export function loadStyles(...names) {
  const loads = names.map((name) => {
    const href = new URL(`styles/${name}.css`, import.meta.url).href;
    const link = element("link", { rel: "stylesheet", href });
    document.head.append(link);
    return new Promise((resolve) => {
      link.onload = link.onerror = resolve;
    });
  });
  return Promise.all(loads);
}
