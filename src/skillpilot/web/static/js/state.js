// What the page knows. The server is the only authority, so every change ends in a reload.

import { api } from "./api.js";
import { currentId, setIdentity } from "./identity.js";
import { useTexts } from "./texts.js";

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

/** `learner` is `{ id, overview, course, history, account }`, or null while nobody is logged in. */
export const state = { site: null, curricula: [], learner: null };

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
  state.site = await api.site([language, ...navigator.languages].filter(Boolean));
  useTexts(state.site);
  state.curricula = (await api.curricula()).curricula;
}

export async function switchLanguage(language) {
  await loadSite(language);
  localStorage.setItem(LANGUAGE, language);
  await refresh();
}

/** With `ifChanged`, a page that is up to date is left alone, along with what is typed in it. */
export async function refresh({ ifChanged = false } = {}) {
  if (ifChanged && (await isUpToDate())) return;
  const turn = ++latestRefresh;
  const learner = currentId() ? await loadLearner() : null;
  if (turn !== latestRefresh) return;
  state.learner = learner;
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

export async function logIn(identity) {
  setIdentity(identity);
  await refresh();
}

export async function logOut() {
  history.replaceState(null, "", location.pathname + location.search);
  await logIn(null);
}

async function isUpToDate() {
  if (!state.learner || state.learner.id !== currentId()) return !state.learner && !currentId();
  return JSON.stringify(await api.overview()) === JSON.stringify(state.learner.overview);
}

async function loadLearner() {
  const id = currentId();
  // The overview comes first, so that its revision is never newer than the rest.
  const overview = await api.overview();
  const [course, history, account] = await Promise.all([api.areas(), api.history(), api.account()]);
  return { id, overview, history, account, course };
}
