// Replacing a key so that no lost reply, reload or closed tab can lose the account.
//
// The browser draws the new key and stores it, encrypted with the old one, before it tells the
// server. Until the new key is kept or its login ends by a logout, the old key leads to it here.

import { storageName } from "./role.js";
import { fingerprint, seal, unseal } from "./seals.js";

const PREFIX = storageName("successor.");
// A random key cannot be guessed, so it needs no slow derivation.
const ITERATIONS = 1;

/**
 * The new key for `oldKey`. Every try gets the same one, until `forgetWayTo` is called.
 * @param {string} oldKey
 */
export async function drawSuccessor(oldKey) {
  const key = (await successorOf(oldKey)) ?? crypto.randomUUID();
  const entry = { ...(await seal(key, oldKey, ITERATIONS)), to: await fingerprint(PREFIX, key) };
  localStorage.setItem(await entryOf(oldKey), JSON.stringify(entry));
  return key;
}

/** @param {string} oldKey */
export async function successorOf(oldKey) {
  const sealed = JSON.parse(localStorage.getItem(await entryOf(oldKey)));
  return sealed && unseal(sealed, oldKey);
}

/**
 * From now on, no old key leads to this one.
 * @param {string} key
 */
export async function forgetWayTo(key) {
  const to = await fingerprint(PREFIX, key);
  for (const [entry, value] of Object.entries(localStorage))
    if (entry.startsWith(PREFIX) && JSON.parse(value).to === to) localStorage.removeItem(entry);
}

/** @param {string} oldKey */
async function entryOf(oldKey) {
  return PREFIX + (await fingerprint(PREFIX, oldKey));
}
