// The cockpit serves a learner, and the teacher's page a teacher. Both log in with a key, and share
// all code that keeps one. This module holds what differs.

/** "learner" or "teacher", as the page's HTML says. */
export const ROLE = document.documentElement.dataset.role ?? "learner";

/** Each page fills this before it starts. */
export const role = /** @type {Role} */ ({});

/**
 * Each role keeps its logins under names of its own, so that the two never mix in one browser.
 * @param {string} name
 */
export function storageName(name) {
  return ROLE === "learner" ? `skillpilot.${name}` : `skillpilot.${ROLE}.${name}`;
}
