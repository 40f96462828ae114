// Keeps the numbers of due cards current, as cards fall due or are reviewed on another device.

import { inBackground, isOccupied, LOOK_EVERY } from "../shared/background.js";
import { refresh, state, subscribe } from "../shared/state.js";
import { isInSetup } from "./learner.js";

/** @type {number} */
let timer;

export function keepCountsFresh() {
  subscribe(plan);
}

function plan() {
  clearTimeout(timer);
  const overview = state.learner?.overview;
  if (!overview || isInSetup() || !(overview.round || overview.decks.length)) return;
  timer = setTimeout(look, Math.min(LOOK_EVERY, ...waits().filter((wait) => wait > 0)));
}

/** The list of decks is always refreshed, and any other screen only once a card has fallen due. */
async function look() {
  const isWanted = location.hash === "#cards" || waits().some((wait) => wait <= 0);
  if (isWanted && !isOccupied()) await inBackground(() => refresh({ ifChanged: true }));
  plan();
}

/** The milliseconds until the next card is due, if there is one. */
function waits() {
  const time = state.learner.overview.round?.nextDueAt;
  return time ? [Date.parse(time) - Date.now()] : [];
}
