// Who is logged in. The key lasts as long as a tab does, which suits a shared computer, unless its
// owner has asked to stay logged in.

import { storageName } from "./role.js";

const KEY = storageName("identity");
/**
 * Counts this browser's logins and logouts. A tab's login holds only while it has the last count.
 */
const LOGOUTS = storageName("logouts");
/** The login that outlasts its tabs. It is here only until that login ends. */
const STAYING = storageName("staying");
/** Until when this tab's login outlasts the page. */
const UNTIL = storageName("until");
const MINUTE = 60_000;
const HYPHENATED = /^(.{8})(.{4})(.{4})(.{4})(.{12})$/;
const tabs = new BroadcastChannel(KEY);
let store = sessionStorage;

/**
 * A browser can reopen a closed tab with all that it has stored, also for the next pupil. So the
 * tab's login ends soon after the page is left. A phone may drop a waiting page without a word,
 * which gets longer. A key of which nobody has a copy stays, or its progress would be lost.
 */
export function endLoginOfClosedTab() {
  const isOver = Number(sessionStorage.getItem(UNTIL) ?? Infinity) < Date.now();
  if (isOver && JSON.parse(sessionStorage.getItem(KEY))?.isKept) sessionStorage.removeItem(KEY);
  /** @param {number} minutes */
  const last = (minutes) => sessionStorage.setItem(UNTIL, String(Date.now() + minutes * MINUTE));
  last(120);
  setInterval(() => last(120), MINUTE);
  addEventListener("pageshow", () => last(120));
  addEventListener("pagehide", () => last(2));
}

/** Keeps the login after its tabs are closed. That suits only a learner's own computer. */
export function outlastTabs() {
  store = localStorage;
}

/**
 * The login, or null.
 *
 * - `id` is the key.
 * - `isKept` says that its owner has a copy of the key.
 * - `loginName` names the saved login that was opened, if one was.
 * - `isNew` says that the key screen still waits for the first file, card or note of this key.
 *
 * @returns {Identity}
 */
export function identity() {
  return staying() ?? unended(store, KEY);
}

/** A learner's own computer has a login of its own kind, even at a server's former address. */
function staying() {
  return store === sessionStorage ? unended(localStorage, STAYING) : null;
}

/**
 * A tab that was closed, asleep or on another site has missed the message about a logout or login.
 * @param {Storage} storage @param {string} name
 */
function unended(storage, name) {
  if (JSON.parse(storage.getItem(name))?.logouts < logouts()) storage.removeItem(name);
  return JSON.parse(storage.getItem(name));
}

export function isStaying() {
  return Boolean(staying());
}

/** @param {boolean} stays */
export function setStaying(stays) {
  if (identity()) setIdentity(identity(), stays);
}

function logouts() {
  return Number(localStorage.getItem(LOGOUTS));
}

export function hasSeenLogin() {
  return logouts() > 0;
}

export function currentKey() {
  return identity()?.id;
}

/**
 * Logs every tab in, or out if `next` is null. Both end any other login in this browser.
 * @param {Identity} next @param {boolean} stays
 */
export function setIdentity(next, stays = isStaying() && next?.id === currentKey()) {
  const isSame = next && next.id === currentKey();
  const count = logouts() + (isSame ? 0 : 1);
  const stamped = next && { ...next, logouts: count };
  store.setItem(KEY, JSON.stringify(stamped));
  if (stays) localStorage.setItem(STAYING, JSON.stringify(stamped));
  else localStorage.removeItem(STAYING);
  tabs.postMessage({ identity: stamped });
  localStorage.setItem(LOGOUTS, String(count));
}

/** @param {Partial<Identity>} changes */
export function updateIdentity(changes) {
  if (identity()) setIdentity({ ...identity(), ...changes });
}

export function dropIdentity() {
  if (isStaying()) localStorage.removeItem(STAYING);
  store.removeItem(KEY);
}

/**
 * A link from the chat opens a new tab, which takes over the login of one that is open.
 * @param {Action} onChange
 */
export function followOtherTabs(onChange) {
  tabs.onmessage = ({ data }) => {
    if (data.isAsking) {
      if (identity()) tabs.postMessage({ identity: identity(), isAnswer: true });
    } else if (!(data.isAnswer && identity())) {
      store.setItem(KEY, JSON.stringify(data.identity));
      onChange();
    }
  };
  if (!identity()) tabs.postMessage({ isAsking: true });
}

/**
 * The key in what was typed or pasted, or in a recovery file. Null if there is none.
 * @param {string} text
 */
export function keyIn(text) {
  const plain = text.normalize("NFKC").toLowerCase();
  const written = plain.match(/\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/)?.[0];
  const digits = (written ?? plain).replace(/[^\p{L}\p{N}]/gu, "");
  return /^[0-9a-f]{32}$/.test(digits) ? digits.replace(HYPHENATED, "$1-$2-$3-$4-$5") : null;
}
