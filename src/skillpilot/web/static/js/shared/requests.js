// Sends every request of both pages.
//
// - A request has a time limit, and the page shows that it is waiting.
// - If the user has gone to another screen or closed the dialog that sent the request, its reply
//   throws `Dropped`, which shows no error. A `lasting` request is exempt from this. `isWanted`
//   adds a condition of the caller's, such as that the login is still the same.
// - `withRetryKey` gives all tries of one action the same key, by which the server knows a repeat.

import { t } from "./texts.js";
import { showingWait } from "./waiting.js";

/** @typedef {RequestOptions & { body?: BodyInit, as?: "json" | "blob" }} Sending */

const SECONDS = 20;

/** A failure whose message is meant for the user. `code` is the server's error code, if any. */
export class Problem extends Error {
  /** @param {string} message @param {string} [code] */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** Nobody knows whether the server did what was asked. */
export class Unanswered extends Problem {}

/** Nobody waits for this reply any more. Its `cause` is the failure, if it was one. */
export class Dropped extends Error {}

/** @param {string} method @param {string} url @param {Sending} options */
export async function request(method, url, { lasting, isWanted = () => true, ...options } = {}) {
  const isStillHere = lasting ? () => true : watchPlace();
  const { value, reason } = await outcomeOf(showingWait(exchange(method, url, options)));
  if (!isStillHere() || !isWanted()) throw new Dropped(undefined, { cause: reason });
  if (reason) throw reason;
  return value;
}

/** @template T @param {T | Promise<T>} promise @returns {Promise<{ value?: T, reason?: Problem }>} */
export function outcomeOf(promise) {
  return Promise.resolve(promise).then(
    (value) => ({ value }),
    (reason) => ({ reason }),
  );
}

function watchPlace() {
  const screen = location.hash;
  const dialog = [...document.querySelectorAll("dialog[open]:has([aria-busy])")].at(-1);
  return () => location.hash === screen && (!dialog || dialog.hasAttribute("open"));
}

/** @param {string} method @param {string} url @param {Sending} options */
async function exchange(method, url, { body, bearer, seconds = SECONDS, as = "json" }) {
  const headers = {
    "Content-Type": "application/json",
    ...(bearer && { Authorization: `Bearer ${bearer}` }),
  };
  const signal = AbortSignal.timeout(seconds * 1000);
  const response = await fetch(url, { method, headers, body, signal }).catch(giveUp);
  if (response.ok) return response[as]().catch(giveUp);
  if (response.status === 413) throw new Problem(t("import_too_large"), "payload_too_large");
  /** @type {Cockpit.Problem | Classroom.Problem} */
  const { message, error } = await response.json().catch(giveUp);
  if (!message) giveUp();
  // These statuses leave open whether this try, or an earlier one, took effect.
  const isForNow = response.status === 429 || response.status >= 500;
  throw new (isForNow ? Unanswered : Problem)(message, error);
}

/** @returns {never} */
function giveUp() {
  throw new Unanswered(t("offline"));
}

const retryKeys = new Map();

/**
 * Calls `send` with a random UUID, which stays the same for this `action` until the server has
 * answered. `action` is any JSON value that is equal for two tries and differs for two actions.
 * @template T @param {unknown} action @param {(key: string) => Promise<T>} send
 */
export async function withRetryKey(action, send) {
  const name = JSON.stringify(action);
  const key = retryKeys.get(name) ?? crypto.randomUUID();
  retryKeys.set(name, key);
  const { value, reason } = await outcomeOf(send(key));
  if (!isUnanswered(reason)) retryKeys.delete(name);
  if (reason) throw reason;
  return value;
}

/** @param {Error} error */
export function isUnanswered(error) {
  return (error?.cause ?? error) instanceof Unanswered;
}

/** The retry of a deletion finds nothing. @param {Problem} error */
export function unlessGone(error) {
  if (error.code !== "not_found") throw error;
}
