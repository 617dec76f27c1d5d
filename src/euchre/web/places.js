// The parts of the site, as the table's menu and every other page list them.

/** @type {{path: string, name: string}[]} */
export const PLACES = [
  { path: "learn", name: "Lessons and puzzles" },
  { path: "advice", name: "Should I have called it?" },
  { path: "history", name: "Your games" },
  { path: "night", name: "Run a euchre night" },
  { path: "how-to-play", name: "How to play" },
];
