// Which chat app a learner uses. Pupils share computers, so each ID has an entry of its own.

import { fingerprint } from "../shared/seals.js";

const PREFIX = "skillpilot.chat.";

/**
 * `{ appId, addedFor }`, or an empty object. `addedFor` is the way of connecting (`app.launch`) for
 * which the learner has already added SkillPilot to the app.
 * @param {string} id
 */
export async function chatChoice(id) {
  return JSON.parse(localStorage.getItem(await keyFor(id))) ?? {};
}

/** @param {string} id @param {{ appId?: string, addedFor?: string }} choice */
export async function keepChatChoice(id, choice) {
  localStorage.setItem(await keyFor(id), JSON.stringify(choice));
}

/** @param {string} id */
export async function forgetChatChoice(id) {
  localStorage.removeItem(await keyFor(id));
}

/** @param {string} id */
async function keyFor(id) {
  return PREFIX + (await fingerprint(PREFIX, id));
}
