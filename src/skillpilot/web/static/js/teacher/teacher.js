// The teacher's role: what each screen loads, and how a teacher's login begins and ends.
//
// The state holds one screen's data, with the `hash` that it was loaded for. So a screen stays in
// sight until the next one has arrived.

import { showNewKey } from "../shared/logins.js";
import { isUnanswered, Problem, Unanswered } from "../shared/requests.js";
import { state } from "../shared/state.js";
import { drawSuccessor, forgetWayTo } from "../shared/successor.js";
import { placeAt } from "./address.js";
import { api } from "./api.js";

const DATA_OF = {
  home: api.classes,
  material: api.materials,
  help: ({ classId }) => api.progress(classId),
  progress: ({ classId, topicId, page }) => api.progress(classId, { topicId, page }),
  assignments: ({ classId }) => api.assignments(classId),
};

export const teacherRole = {
  loadSite,
  load,
  isUpToDate,
  tryKey: api.tryKey,
  replaceKey: api.replaceKey,
  deleteAccount: api.deleteTeacher,
  unknownKey: "unknown_teacher",
};

/**
 * A retry in this browser sends the same new key, so a lost reply does not waste the invitation.
 */
export async function redeem(invitation) {
  const key = await drawSuccessor(invitation);
  try {
    await api.redeem(invitation, key);
  } catch (error) {
    if (error instanceof Problem && !isUnanswered(error)) await forgetWayTo(key);
    throw error;
  }
  await showNewKey(key);
  await forgetWayTo(key);
}

/** The browser's own languages travel in a header. A chosen one is asked for if the server has it. */
async function loadSite([wish]) {
  const site = await api.site();
  const language = wish?.split("-")[0];
  const isOther = language !== site.language && language in site.languages;
  return { site: isOther ? await api.site(language) : site };
}

async function load() {
  const { hash } = location;
  const place = placeAt(hash);
  const [ofClass, ofScreen] = await Promise.allSettled([
    place.classId && api.schoolClass(place.classId),
    DATA_OF[place.screen]?.(place),
  ]);
  const error = ofClass.reason ?? ofScreen.reason;
  const failure = error && failureToShow(error, hash);
  return { hash, schoolClass: ofClass.value, data: ofScreen.value, failure };
}

/** A bad connection does not take away a screen that has arrived. */
function failureToShow(error, hash) {
  const canRetry = error instanceof Unanswered;
  const hasArrived = state.teacher?.hash === hash && !state.teacher.failure;
  const isOfScreen = error instanceof Problem && error.code !== teacherRole.unknownKey;
  if (!isOfScreen || (canRetry && hasArrived)) throw error;
  return { message: error.message, canRetry };
}

async function isUpToDate() {
  if (state.teacher.hash !== location.hash) return false;
  const same = ([name, value]) => JSON.stringify(value) === JSON.stringify(state.teacher[name]);
  return Object.entries(await load()).every(same);
}
