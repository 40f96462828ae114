// A learner's login from its beginning to its end, with all that the browser keeps for it.

import { toast } from "./actions.js";
import { api } from "./api.js";
import { chatChoice, forgetChatChoice, keepChatChoice } from "./chat-choice.js";
import { currentId, dropIdentity, identity, setIdentity, updateIdentity } from "./identity.js";
import { endChats, forgetStarts, startsOf, startsOfOthers } from "./started-chats.js";
import { refresh } from "./state.js";
import { drawSuccessor, forgetWayTo, successorOf } from "./successor.js";
import { t } from "./texts.js";
import { vault } from "./vault.js";

/** Ends any other login in this browser, along with the chats that it started. */
export async function logIn(next) {
  setIdentity(next);
  if (next.isKept) await forgetWayTo(next.id);
  endChats(await startsOfOthers(next.id));
  await refresh();
}

/** The page is cleared first, so that a bad connection cannot hold a logout up. */
export async function logOut({ keepsChats = false } = {}) {
  const [own] = await Promise.all([startsOf(currentId()), forgetWayTo(currentId())]);
  if (keepsChats) forgetStarts(own);
  const ending = endChats(keepsChats ? [] : own);
  history.replaceState(null, "", location.pathname);
  toast(null);
  setIdentity(null);
  await refresh();
  if (!(await ending)) toast(t("chats_not_ended"));
}

/** The learner has a copy of the key now. */
export async function markKept(changes) {
  updateIdentity({ ...changes, isKept: true });
  await forgetWayTo(currentId());
}

export async function createLearner() {
  const { skillpilotId } = await api.createLearner();
  await showNewKey(skillpilotId);
}

/** The key that opens this key's learner: itself, or one whose reply was lost. Else null. */
export async function workingKey(id) {
  if (await isKnown(id)) return id;
  const next = await successorOf(id);
  return next && (await isKnown(next)) ? next : null;
}

function isKnown(id) {
  return api.tryKey(id).then(
    () => true,
    (error) => (error.code === "unknown_learner" ? false : Promise.reject(error)),
  );
}

export async function replaceKey() {
  const id = currentId();
  const next = await drawSuccessor(id);
  await api.replaceId(next);
  await moveTo(next, id);
}

/** The old key has been replaced by `next`. */
export async function moveTo(next, old) {
  await vault.markOutdated(old, next);
  await keepChatChoice(next, { ...(await chatChoice(old)), ...(await chatChoice(next)) });
  await forgetChatChoice(old);
  await showNewKey(next);
}

function showNewKey(id) {
  history.replaceState(null, "", "#key");
  return logIn({ id, isKept: false });
}

export async function deleteLearner() {
  updateIdentity({ isDeleting: true });
  await api.deleteLearner();
  await clearDeleted(identity());
}

async function clearDeleted({ id, loginName }) {
  for (const { name } of await vault.loginsOf(id)) vault.forget(name);
  // A login from 1.0.0 that was opened before the upgrade names no owner.
  if (loginName) vault.forget(loginName);
  await forgetChatChoice(id);
  await logOut({ keepsChats: true });
  toast(t("deleted"));
}

/** The server no longer knows the present key. That may be the doing of a request of ours. */
export async function keyHasEnded() {
  const ended = identity();
  if (!ended) return;
  const next = (await successorOf(ended.id)) && (await workingKey(ended.id));
  if (currentId() !== ended.id) return;
  if (next) return moveTo(next, ended.id);
  if (ended.isDeleting) return clearDeleted(ended);
  // Only in this tab: another may already hold the key that has replaced it.
  dropIdentity();
  await refresh();
  toast(t("id_ended"));
}
