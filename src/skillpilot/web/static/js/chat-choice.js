// Which chat app a learner uses. Pupils share computers, so each ID has an entry of its own.

const PREFIX = "skillpilot.chat.";

/** `{ appId, addedFor }`, or an empty object. `addedFor` is the launch whose steps are done. */
export async function chatChoice(id) {
  return JSON.parse(localStorage.getItem(await keyFor(id))) ?? {};
}

export async function keepChatChoice(id, choice) {
  localStorage.setItem(await keyFor(id), JSON.stringify(choice));
}

export async function forgetChatChoice(id) {
  localStorage.removeItem(await keyFor(id));
}

/** The entry outlasts the login, so it must reveal neither the ID nor the server's hash of it. */
async function keyFor(id) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(PREFIX + id));
  return PREFIX + btoa(String.fromCharCode(...new Uint8Array(hash)));
}
