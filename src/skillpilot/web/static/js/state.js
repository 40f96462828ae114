// What the page knows. The server is the only authority, so every change ends in a reload.

import { api } from "./api.js";
import { currentId } from "./identity.js";
import { Dropped } from "./requests.js";
import { useTexts } from "./texts.js";
import { vault } from "./vault.js";

const LANGUAGE = "skillpilot.language";
const IN_SETUP = [
  "choosing_curriculum",
  "flow_invalid",
  "personalizing",
  "nothing_visible",
  "choosing_scope",
];
const listeners = new Set();
let latestRefresh = 0;

/**
 * `learner` is `{ id, overview, course, history, account, logins }`. It is null while nobody is
 * logged in, and until a login's data has arrived. `hasFailed` says that its last load failed.
 */
export const state = { site: null, curricula: [], learner: null, hasFailed: false };

/** Returns the function that ends the subscription. */
export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function redraw() {
  for (const listener of [...listeners]) listener();
}

export function isInSetup() {
  return IN_SETUP.includes(state.learner.overview.phase);
}

export async function loadSite(language = localStorage.getItem(LANGUAGE)) {
  const site = await api.site([language, ...navigator.languages].filter(Boolean));
  const { curricula } = await api.curricula(site.language);
  Object.assign(state, { site, curricula });
  useTexts(site);
}

export async function switchLanguage(language) {
  await loadSite(language);
  localStorage.setItem(LANGUAGE, language);
  await refresh();
}

/** With `ifChanged`, a page that is up to date is left alone, along with what is typed in it. */
export async function refresh({ ifChanged = false } = {}) {
  if (state.learner && state.learner.id !== currentId()) setLearner(null);
  if (ifChanged && (await isUpToDate())) return;
  const turn = ++latestRefresh;
  try {
    const learner = currentId() ? await loadLearner() : null;
    if (turn === latestRefresh) setLearner(learner);
  } catch (error) {
    if (!state.learner && !(error instanceof Dropped)) setLearner(null, { hasFailed: true });
    throw error;
  }
}

function setLearner(learner, { hasFailed = false } = {}) {
  Object.assign(state, { learner, hasFailed });
  redraw();
}

/** Reloads after a refusal too, which usually means that the chat has moved on. */
export async function change(request) {
  try {
    return await request;
  } finally {
    await refresh();
  }
}

async function isUpToDate() {
  if (!state.learner) return !currentId();
  return JSON.stringify(await api.overview()) === JSON.stringify(state.learner.overview);
}

async function loadLearner() {
  const id = currentId();
  // The overview comes first, so that its revision is never newer than the rest.
  const overview = await api.overview();
  const parts = [api.areas(), api.history(), api.account(), vault.loginsOf(id)];
  const [course, history, account, logins] = await Promise.all(parts);
  return { id, overview, course, history, account, logins };
}
