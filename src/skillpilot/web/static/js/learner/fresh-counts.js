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
  if (!state.learner || isInSetup() || !state.learner.overview.decks.length) return;
  timer = setTimeout(look, Math.min(LOOK_EVERY, ...waits().filter((wait) => wait > 0)));
}

/** The list of decks is always refreshed, and any other screen only once a card has fallen due. */
async function look() {
  const isWanted = location.hash === "#cards" || waits().some((wait) => wait <= 0);
  if (isWanted && !isOccupied()) await inBackground(() => refresh({ ifChanged: true }));
  plan();
}

/** For each deck, the milliseconds until its next card is due. */
function waits() {
  const times = state.learner.overview.decks.map((deck) => deck.nextDueAt).filter(Boolean);
  return times.map((time) => Date.parse(time) - Date.now());
}
