// A login from its beginning to its end, with all that the browser keeps for it.

import { toast } from "./actions.js";
import { currentId, dropIdentity, identity, setIdentity, updateIdentity } from "./identity.js";
import { role } from "./role.js";
import { refresh } from "./state.js";
import { drawSuccessor, forgetWayTo, successorOf } from "./successor.js";
import { t } from "./texts.js";
import { vault } from "./vault.js";

/** Ends any other login of this role in this browser. */
export async function logIn(next) {
  setIdentity(next);
  if (next.isKept) await forgetWayTo(next.id);
  await role.afterLogIn?.(next.id);
  await refresh();
}

export async function logOut() {
  await forgetWayTo(currentId());
  history.replaceState(null, "", location.pathname);
  toast(null);
  setIdentity(null);
  await refresh();
}

/** Its owner has a copy of the key now. */
export async function markKept(changes) {
  updateIdentity({ ...changes, isKept: true });
  await forgetWayTo(currentId());
}

/**
 * Returns this key if the server knows it, else the key that replaced it in a request whose reply
 * was lost, else null.
 */
export async function workingKey(id) {
  if (await isKnown(id)) return id;
  const next = await successorOf(id);
  return next && (await isKnown(next)) ? next : null;
}

function isKnown(id) {
  return role.tryKey(id).then(
    () => true,
    (error) => (error.code === role.unknownKey ? false : Promise.reject(error)),
  );
}

export async function replaceKey() {
  const id = currentId();
  const next = await drawSuccessor(id);
  await role.replaceKey(next);
  await moveTo(next, id);
}

/** The old key has been replaced by `next`. */
export async function moveTo(next, old) {
  await vault.markOutdated(old, next);
  await role.afterReplacing?.(old, next);
  await showNewKey(next);
}

export function showNewKey(id) {
  history.replaceState(null, "", "#key");
  return logIn({ id, isKept: false });
}

/**
 * Handles a key that the server no longer knows. This browser may have replaced or deleted it, in a
 * request whose reply was lost.
 */
export async function keyHasEnded() {
  const ended = identity();
  if (!ended) return;
  const next = (await successorOf(ended.id)) && (await workingKey(ended.id));
  if (currentId() !== ended.id) return;
  if (next) return moveTo(next, ended.id);
  if (ended.isDeleting) return role.afterDeleting(ended);
  // Only in this tab: another may already hold the key that has replaced it.
  dropIdentity();
  await refresh();
  toast(t("id_ended"));
}
