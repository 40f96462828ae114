// The cockpit serves a learner, and the teacher's page a teacher. Both log in with a key, and share
// all code that keeps one. This module holds what differs.

/** "learner" or "teacher", as the page's HTML says. */
export const ROLE = document.documentElement.dataset.role ?? "learner";

/**
 * Each page fills this before it starts.
 *
 * - `loadSite(languages)` gives the parts of the state that need no login.
 * - `load()` gives what the page knows of whoever is logged in, and `isUpToDate()` checks that.
 * - `tryKey(key)`, `replaceKey(next)` and `deleteAccount()` ask the server, which refuses with the
 *   code `unknownKey`.
 * - `afterLogIn(key)`, `afterReplacing(old, next)` and `afterDeleting(key)` are optional.
 */
export const role = {};

/** Each role keeps its logins under names of its own, so that the two never mix in one browser. */
export function storageName(name) {
  return ROLE === "learner" ? `skillpilot.${name}` : `skillpilot.${ROLE}.${name}`;
}
