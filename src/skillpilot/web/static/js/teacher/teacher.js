// The teacher's role: what each screen loads, and how a teacher's login begins and ends.
//
// The state holds one screen's data, with the `hash` that it was loaded for. So a screen stays in
// sight until the next one has arrived.

import { OPERATIONS as COCKPIT } from "../operations/cockpit.js";
import { clientOf, LASTING, OF_ANYONE } from "../shared/client.js";
import { showNewKey } from "../shared/logins.js";
import { isUnanswered, outcomeOf, Problem, Unanswered } from "../shared/requests.js";
import { state } from "../shared/state.js";
import { drawSuccessor, forgetWayTo } from "../shared/successor.js";
import { placeAt } from "./address.js";
import { call } from "./api.js";

/** @type {Record<string, (place: Place) => Promise<ScreenData>>} */
const DATA_OF = {
  home: async () => ({ classList: await call("listClasses") }),
  material: async () => ({ materialList: await call("listMaterials") }),
  help: async ({ classId }) => ({ progress: await call("getProgress", { classId }) }),
  progress: async ({ classId, topicId, page }) => ({
    progress: await call("getProgress", { classId, topicId, page }),
  }),
  assignments: async ({ classId }) => {
    const [assignmentList, examList] = await Promise.all([
      call("listAssignments", { classId }),
      call("listExams", { classId }),
    ]);
    return { assignmentList, examList };
  },
};

/** The classroom contract draws only a class's code. @type {Client<Cockpit.operations>} */
const callCockpit = clientOf(COCKPIT);

/** @type {Role} */
export const teacherRole = {
  loadSite,
  load,
  isUpToDate,
  tryKey: (bearer) => call("getTeacher", {}, { bearer, isWanted: () => true }),
  replaceKey: (newKey) => call("replaceTeacherKey", { body: { newKey } }, LASTING),
  deleteAccount: () => call("deleteTeacher", {}, OF_ANYONE),
  qrCode: (link) => callCockpit("makeQrCode", { body: { link } }),
  unknownKey: "unknown_teacher",
};

/**
 * A retry in this browser sends the same new key, so a lost reply does not waste the invitation.
 * @param {string} invitation
 */
export async function redeem(invitation) {
  const key = await drawSuccessor(invitation);
  try {
    await call("redeemInvitation", { body: { invitation, newKey: key } });
  } catch (error) {
    if (error instanceof Problem && !isUnanswered(error)) await forgetWayTo(key);
    throw error;
  }
  await showNewKey(key);
  await forgetWayTo(key);
}

/**
 * The browser's own languages travel in a header. A chosen one is asked for if the server has it.
 * @param {string[]} languages
 */
async function loadSite([wish]) {
  const siteIn = (/** @type {string} */ lang) => call("getTeacherSite", { lang }, OF_ANYONE);
  const site = await siteIn(undefined);
  const language = wish?.split("-")[0];
  const isOther = language !== site.language && language in site.languages;
  return { site: isOther ? await siteIn(language) : site };
}

async function load() {
  const { hash } = location;
  const place = placeAt(hash);
  const [ofClass, ofScreen] = await Promise.all([
    outcomeOf(place.classId && call("getClass", { classId: place.classId })),
    outcomeOf(DATA_OF[place.screen]?.(place)),
  ]);
  const error = ofClass.reason ?? ofScreen.reason;
  const failure = error && failureToShow(error, hash);
  return { hash, schoolClass: ofClass.value, data: ofScreen.value, failure };
}

/**
 * A bad connection does not take away a screen that has arrived.
 * @param {Problem} error @param {string} hash
 */
function failureToShow(error, hash) {
  const canRetry = error instanceof Unanswered;
  const hasArrived = state.teacher?.hash === hash && !state.teacher.failure;
  const isOfScreen = error instanceof Problem && error.code !== teacherRole.unknownKey;
  if (!isOfScreen || (canRetry && hasArrived)) throw error;
  return { message: error.message, canRetry };
}

async function isUpToDate() {
  if (state.teacher.hash !== location.hash) return false;
  const { hash, schoolClass, data, failure } = state.teacher;
  return JSON.stringify(await load()) === JSON.stringify({ hash, schoolClass, data, failure });
}
