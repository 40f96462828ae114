// Line icons on a grid of 24.

import { svg } from "./dom.js";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
/** @type {Record<string, string>} */
const PATHS = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  map: "M9 4 3 6v14l6-2 6 2 6-2V4l-6 2zM9 4v14M15 6v14",
  cards: "M3 8h14v12H3zM7 4h14v12",
  course: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  account: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-4 4-6 8-6s8 2 8 6",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.5 12.5 20 4M16.5 7.5l3 3",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c0-4 3-6 7-6s7 2 7 6M16 4.5a3.5 3.5 0 0 1 0 6M19 14.5c2 1 3 3 3 5.5",
  book: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  projector: "M3 4h18v12H3zM12 16v4M8 20h8",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  plus: "M12 5v14M5 12h14",
  caution: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  chevron: "M9 6l6 6-6 6",
  close: "M6 6l12 12M18 6 6 18",
  info: `${CIRCLE}M12 11v5M12 8v.1`,
  mastered: "M5 12.5l4.5 4.5L19 7.5",
  checked: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.5 9.8 9.4 9z",
  again: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 8.5M4.5 4v4.5H9",
  bulb: "M9 16c0-2-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 5-3 7zM10 20h4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  assumed: "M5 14c2-5 5-5 7-2s5 3 7-2",
  imported: "M12 5v13M6 12l6 6 6-6",
  notYet: "M12 5v9M12 19v.1",
  placement: "M4 19h5v-5h5V9h6",
  active: "M8 5.5v13l11-6.5z",
  available: "M5 12h14M13 6l6 6-6 6",
  waiting: `${CIRCLE}M12 7v5l3 2`,
  locked: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  outside: "M8 12h8",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg.icon", attributes, svg("path", { d: PATHS[name] ?? CIRCLE }));
}
