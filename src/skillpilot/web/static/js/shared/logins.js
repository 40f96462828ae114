// A login from its beginning to its end, with all that the browser keeps for it.

import { toast } from "./actions.js";
import { clearClipboard } from "./clipboard.js";
import {
  currentKey,
  dropIdentity,
  identity,
  isStaying,
  setIdentity,
  updateIdentity,
} from "./identity.js";
import { isUnanswered, outcomeOf } from "./requests.js";
import { role } from "./role.js";
import { refresh } from "./state.js";
import { drawSuccessor, forgetWayTo, successorOf } from "./successor.js";
import { t } from "./texts.js";
import { vault } from "./vault.js";

/**
 * Ends any other login of this role in this browser.
 * @param {Identity} next @param {boolean} [stays]
 */
export async function logIn(next, stays) {
  setIdentity(next, stays);
  await clearClipboard({ except: next.id });
  if (next.isKept) await forgetWayTo(next.id);
  await role.afterLogIn?.(next.id);
  await refresh();
}

export async function logOut() {
  await clearClipboard();
  await forgetWayTo(currentKey());
  history.replaceState(null, "", location.pathname);
  toast(null);
  setIdentity(null);
  await refresh();
}

/**
 * Its owner has a copy of the key now.
 * @param {Partial<Identity>} [changes]
 */
export async function markKept(changes) {
  updateIdentity({ ...changes, isKept: true, isNew: undefined });
  await forgetWayTo(currentKey());
}

/**
 * Gives this key if the server knows it, else the key that replaced it in a request whose reply
 * was lost, else the server's refusal.
 * @param {string} id @returns {Promise<{ key?: string, refusal?: Problem }>}
 */
export async function workingKey(id) {
  const refusal = await refusalOf(id);
  if (!refusal) return { key: id };
  const next = await successorOf(id);
  return next && !(await refusalOf(next)) ? { key: next } : { refusal };
}

/** @param {string} id @returns {Promise<Problem>} */
async function refusalOf(id) {
  const { reason } = await outcomeOf(role.tryKey(id));
  if (reason && reason.code !== role.unknownKey) throw reason;
  return reason;
}

/**
 * `passwords` holds `[name, password]` for each saved login that is to take the new key.
 * @param {string[][]} passwords
 */
export async function replaceKey(passwords) {
  const id = currentKey();
  const next = await drawSuccessor(id);
  for (const [name, password] of passwords) await vault.prepare(name, password, next);
  if (id !== currentKey()) return;
  await role.replaceKey(next);
  await moveTo(next, id);
}

/**
 * The old key has been replaced by `next`.
 * @param {string} next @param {string} old @param {boolean} stays
 */
export async function moveTo(next, old, stays = isStaying() && currentKey() === old) {
  await vault.followReplacement(old, next);
  await role.afterReplacing?.(old, next);
  await showNewKey(next, stays);
}

/** @param {string} id @param {boolean} [stays] */
export async function showNewKey(id, stays) {
  const saved = (await vault.loginsOf(id)).find((each) => !each.isOutdated);
  history.replaceState(null, "", "#key");
  await logIn({ id, isNew: true, isKept: Boolean(saved), loginName: saved?.name }, stays);
}

/**
 * A refused key may also have been replaced on another device. So without a reply, the account
 * counts as deleted only if its key worked just before the request and is refused just after it.
 */
export async function deleteAccount() {
  const { id, loginName } = identity();
  await role.tryKey(id);
  if (id !== currentKey()) return;
  await role.deleteAccount().catch(async (error) => {
    if (!isUnanswered(error) || !(await refusalOf(id))) throw error;
  });
  for (const { name } of await vault.loginsOf(id)) vault.forget(name);
  // A login from 1.0.0 that was opened before the upgrade names no owner.
  if (loginName) vault.forget(loginName);
  await role.afterDeleting?.(id);
  if (identity() && id !== currentKey()) return;
  await logOut();
  toast(t("deleted"));
}

/**
 * Handles a key that the server no longer knows. This browser may have replaced it, in a request
 * whose reply was lost.
 */
export async function keyHasEnded() {
  const ended = identity();
  if (!ended) return;
  const next = (await successorOf(ended.id)) && (await workingKey(ended.id)).key;
  if (currentKey() !== ended.id) return;
  if (next) return moveTo(next, ended.id);
  // Only in this tab: another may already hold the key that has replaced it.
  dropIdentity();
  await refresh();
  toast(t("key_ended"));
}
