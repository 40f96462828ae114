// The chats that were started in this browser, so that a logout can end them.
//
// Each entry is stored under the id of the request that started the chat. That id can end the chat
// and do nothing else. An entry without an `owner` is waiting to be ended, and stays until the
// server has confirmed that.

import { fingerprint } from "../shared/seals.js";
import { api } from "./api.js";

const PREFIX = "skillpilot.started.";
const KEPT_FOR = 25 * 3_600_000;
const MAX_AT_ONCE = 100;

export async function noteStart(requestId, id) {
  write(requestId, { owner: await fingerprint(PREFIX, id), at: Date.now() });
}

export async function startsOf(id) {
  const owner = await fingerprint(PREFIX, id);
  return starts((start) => start.owner === owner);
}

export async function startsOfOthers(id) {
  const owner = await fingerprint(PREFIX, id);
  return starts((start) => start.owner !== owner);
}

export function forgetStarts(requestIds) {
  for (const each of requestIds) localStorage.removeItem(PREFIX + each);
}

/** Ends these chats and all that are still waiting to be ended. Returns whether that worked. */
export async function endChats(requestIds = []) {
  for (const each of requestIds) write(each, { at: Date.now() });
  forgetStarts(starts((start) => start.at < Date.now() - KEPT_FOR));
  const due = starts((start) => !start.owner).slice(0, MAX_AT_ONCE);
  if (!due.length) return true;
  if (!(await api.endChats(due).catch(() => null))) return false;
  forgetStarts(due);
  return endChats();
}

function starts(isMeant) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX) && isMeant(JSON.parse(localStorage.getItem(key))))
    .map((key) => key.slice(PREFIX.length));
}

function write(requestId, start) {
  localStorage.setItem(PREFIX + requestId, JSON.stringify(start));
}
