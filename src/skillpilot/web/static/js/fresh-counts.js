// Cards fall due, and are reviewed elsewhere, while nobody touches the page.

import { attempt } from "./actions.js";
import { Unanswered } from "./requests.js";
import { isInSetup, refresh, state, subscribe } from "./state.js";

/** Milliseconds between two looks at the server. */
export const LOOK_EVERY = 30_000;
let timer;

export function keepCountsFresh() {
  subscribe(plan);
}

/** Nobody has asked for this, so a bad connection is not worth a message. */
export async function inBackground(look) {
  if (document.hidden) return;
  await attempt(() =>
    look().catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
    }),
  );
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

/** A redraw would take away what has been typed or is under way. */
function isOccupied() {
  const fields = [...document.querySelectorAll("main input:not([type=checkbox], [type=radio])")];
  return fields.some((each) => each.value) || document.querySelector("dialog, [aria-busy]");
}
