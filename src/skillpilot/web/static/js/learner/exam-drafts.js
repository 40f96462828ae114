// What is typed into an exam outlasts a reload of its tab, and never the login.

import { identity } from "../shared/identity.js";
import { subscribe } from "../shared/state.js";

const NAME = "skillpilot.exam-drafts";
/** Five times what can be handed in, and far below what a tab can store. */
const LONGEST = 100_000;

subscribe(drafts);

/** Every login has another count, so another one's drafts are deleted unread. */
function drafts() {
  /** @type {{ login: number, texts: Record<string, string> }} */
  const stored = JSON.parse(sessionStorage.getItem(NAME));
  if (stored && stored.login === identity()?.logouts) return stored.texts;
  sessionStorage.removeItem(NAME);
  return {};
}

/** @param {string} exam */
export function draftOf(exam) {
  return drafts()[exam];
}

/** @param {string} exam @param {string} text */
export function keepDraft(exam, text) {
  const texts = { ...drafts(), [exam]: text.slice(0, LONGEST) || undefined };
  sessionStorage.setItem(NAME, JSON.stringify({ login: identity()?.logouts, texts }));
}
