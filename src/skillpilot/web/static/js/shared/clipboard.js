// The clipboard outlasts a login, and may hold its key, a start message or a class's link.
// A page may not read it, so the browser notes whose login has used it.

import { currentKey, keyIn } from "./identity.js";
import { storageName } from "./role.js";
import { fingerprint } from "./seals.js";

const USED_BY = storageName("clipboard");

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  await noteUse(currentKey());
}

/** Also notes a selection that is copied, and a key that is pasted. */
export function watchClipboard() {
  document.addEventListener("copy", () => noteUse(currentKey()));
  document.addEventListener("paste", (event) =>
    noteUse(keyIn(event.clipboardData.getData("text"))),
  );
}

/**
 * Empties it if a login has used it, unless that was the one with the key `except`.
 * @param {{ except?: string }} options
 */
export async function clearClipboard({ except } = {}) {
  const user = localStorage.getItem(USED_BY);
  if (!user || (except && user === (await fingerprint(USED_BY, except)))) return;
  // Some browsers allow this only during a tap. It is not awaited, since others ask first.
  empty().catch(() => addEventListener("click", () => empty().catch(() => {}), { once: true }));
}

async function empty() {
  await navigator.clipboard.writeText("");
  localStorage.removeItem(USED_BY);
}

/** @param {string} key */
async function noteUse(key) {
  if (key) localStorage.setItem(USED_BY, await fingerprint(USED_BY, key));
}
