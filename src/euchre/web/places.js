// The parts of the site, as the table's menu and every other page list them.

/** The solo table, with the way to a table of friends open. */
export const FRIENDS = { path: "./#friends", name: "Play with friends" };

/** @type {{path: string, name: string}[]} */
export const PLACES = [
  FRIENDS,
  { path: "learn", name: "Lessons and puzzles" },
  { path: "advice", name: "Should I have called it?" },
  { path: "history", name: "Your games" },
  { path: "night", name: "Run a euchre night" },
  { path: "how-to-play", name: "How to play" },
];
