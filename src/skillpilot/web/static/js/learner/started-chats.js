// The chats that were started in this browser, so that a logout can end them.
//
// Each entry is stored under the id of the request that started the chat. That id can end the chat
// and do nothing else. An entry without an `owner` is waiting to be ended, and stays until the
// server has confirmed that.

import { OF_ANYONE } from "../shared/client.js";
import { fingerprint } from "../shared/seals.js";
import { call } from "./api.js";

const PREFIX = "skillpilot.started.";
const KEPT_FOR = 25 * 3_600_000;
const MAX_AT_ONCE = 100;

/** @param {string} requestId @param {string} id */
export async function noteStart(requestId, id) {
  write(requestId, { owner: await fingerprint(PREFIX, id), at: Date.now() });
}

/** @param {string} id */
export async function startsOf(id) {
  const owner = await fingerprint(PREFIX, id);
  return starts((start) => start.owner === owner);
}

/** @param {string} id */
export async function startsOfOthers(id) {
  const owner = await fingerprint(PREFIX, id);
  return starts((start) => start.owner !== owner);
}

/** @param {string[]} requestIds */
export function forgetStarts(requestIds) {
  for (const each of requestIds) localStorage.removeItem(PREFIX + each);
}

/**
 * Ends these chats and all that are still waiting to be ended. Returns whether that worked.
 * @param {string[]} requestIds
 */
export async function endChats(requestIds = []) {
  for (const each of requestIds) write(each, { at: Date.now() });
  forgetStarts(starts((start) => start.at < Date.now() - KEPT_FOR));
  const due = starts((start) => !start.owner).slice(0, MAX_AT_ONCE);
  if (!due.length) return true;
  if (!(await call("endChats", { body: { requestIds: due } }, OF_ANYONE).catch(() => false)))
    return false;
  forgetStarts(due);
  return endChats();
}

/** @param {(start: { owner?: string, at: number }) => boolean} isMeant */
function starts(isMeant) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX) && isMeant(JSON.parse(localStorage.getItem(key))))
    .map((key) => key.slice(PREFIX.length));
}

/** @param {string} requestId @param {{ owner?: string, at: number }} start */
function write(requestId, start) {
  localStorage.setItem(PREFIX + requestId, JSON.stringify(start));
}
