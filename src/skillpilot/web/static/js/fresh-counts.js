// Cards fall due, and are reviewed elsewhere, while nobody touches the page.

import { inBackground, isOccupied } from "./background.js";
import { isInSetup } from "./learner.js";
import { refresh, state, subscribe } from "./state.js";

/** Milliseconds between two looks at the server. */
export const LOOK_EVERY = 30_000;
let timer;

export function keepCountsFresh() {
  subscribe(plan);
}

function plan() {
  clearTimeout(timer);
  if (!state.learner || isInSetup() || !state.learner.overview.decks.length) return;
  timer = setTimeout(look, Math.min(LOOK_EVERY, ...waits().filter((wait) => wait > 0)));
}

/** Other screens show just the number of due cards, and are left alone until that changes. */
async function look() {
  const isWanted = location.hash === "#cards" || waits().some((wait) => wait <= 0);
  if (isWanted && !isOccupied()) await inBackground(() => refresh({ ifChanged: true }));
  plan();
}

function waits() {
  const times = state.learner.overview.decks.map((deck) => deck.nextDueAt).filter(Boolean);
  return times.map((time) => Date.parse(time) - Date.now());
}
