// The class that somebody is about to join. It waits in this tab through a login, a logout and a
// reload, until they join or go to another screen.

const KEY = "skillpilot.joining";

/** `{ code, newId, confirmedId }`, or null. */
export function joinRequest() {
  return JSON.parse(sessionStorage.getItem(KEY));
}

/**
 * `newId` becomes a newcomer's key, so that no retry makes a second pupil.
 * @param {string} code @param {string} [confirmedId]
 */
export function beginJoining(code, confirmedId) {
  const newId = joinRequest()?.newId ?? crypto.randomUUID();
  sessionStorage.setItem(KEY, JSON.stringify({ code, newId, confirmedId }));
}

/**
 * Notes that this key belongs to the person who is joining, and was not left open by another.
 * @param {string} id
 */
export function confirmJoiner(id) {
  if (joinRequest()) beginJoining(joinRequest().code, id);
}

export function endJoining() {
  sessionStorage.removeItem(KEY);
}

addEventListener("hashchange", ({ newURL }) => /#(join|recover)=/.test(newURL) || endJoining());
