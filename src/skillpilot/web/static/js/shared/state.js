// What the page knows. The server is the only authority, so every change ends in a reload.

import { currentKey } from "./identity.js";
import { remember, remembered } from "./lasting.js";
import { Dropped, isUnanswered, outcomeOf } from "./requests.js";
import { ROLE, role } from "./role.js";
import { useTexts } from "./texts.js";
import { vault } from "./vault.js";

const LANGUAGE = "skillpilot.language";
const listeners = new Set();
let latestRefresh = 0;

/**
 * `learner` or `teacher` is `{ id, logins }` with what the role loads. It is null while nobody is
 * logged in, and until a login's data has arrived. `hasFailed` says that its last load failed.
 * @type {{ site: Cockpit.Site, curricula: Cockpit.CurriculumSummary[], learner: Learner, teacher: Teacher, hasFailed: boolean }}
 */
export const state = { site: null, curricula: [], learner: null, teacher: null, hasFailed: false };

/** For code that serves both roles. */
export function user() {
  return state.learner ?? state.teacher;
}

/**
 * Returns the function that ends the subscription.
 * @param {Action} listener
 */
export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function redraw() {
  for (const listener of [...listeners]) listener();
}

/** @param {string} language */
export async function loadSite(language = remembered(LANGUAGE)) {
  Object.assign(state, await role.loadSite([language, ...navigator.languages].filter(Boolean)));
  useTexts(state.site);
}

/** @param {string} language */
export async function switchLanguage(language) {
  await loadSite(language);
  remember(LANGUAGE, language);
  await refresh();
}

/** With `ifChanged`, a page that is up to date is left alone, along with what is typed in it. */
export async function refresh({ ifChanged = false } = {}) {
  if (user() && user().id !== currentKey()) setUser(null);
  if (ifChanged && (user() ? await role.isUpToDate() : !currentKey())) return;
  const turn = ++latestRefresh;
  try {
    const loaded = currentKey() ? await loadUser() : null;
    if (turn === latestRefresh) setUser(loaded);
  } catch (error) {
    if (!user() && !(error instanceof Dropped)) setUser(null, { hasFailed: true });
    throw error;
  }
}

/** @param {User} loaded */
function setUser(loaded, { hasFailed = false } = {}) {
  Object.assign(state, { [ROLE]: loaded, hasFailed });
  redraw();
}

/**
 * Awaits a write and then reloads the state. It reloads after a refusal too, which usually means
 * that a chat or another tab has changed something.
 *
 * A write may have worked although its reply was lost, and its retry may then be refused. Neither
 * is a failure if `isDone`, which may be async, finds the wanted result in what was reloaded.
 * @template T @param {Promise<T>} request @param {(now?: never) => unknown} isDone
 */
export async function change(request, isDone = () => false) {
  const { value, reason } = await outcomeOf(request);
  await refresh();
  const mayHaveWorked = isUnanswered(reason) || reason?.code === "conflict";
  if (reason && !(mayHaveWorked && user() && (await isDone()))) throw reason;
  return value;
}

async function loadUser() {
  const id = currentKey();
  const [loaded, logins] = await Promise.all([role.load(), vault.loginsOf(id)]);
  return { id, logins, ...loaded };
}
