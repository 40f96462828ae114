// The learner's role: what the cockpit loads, and what a learner's login has besides its key.

import { toast } from "../shared/actions.js";
import { LASTING, OF_ANYONE, retried } from "../shared/client.js";
import { currentKey, identity, isStaying } from "../shared/identity.js";
import { logIn, logOut } from "../shared/logins.js";
import { outcomeOf } from "../shared/requests.js";
import { state } from "../shared/state.js";
import { language, t } from "../shared/texts.js";
import { call, LARGE, loadOverview } from "./api.js";
import { chatChoice, forgetChatChoice, keepChatChoice } from "./chat-choice.js";
import { confirmJoiner } from "./join-request.js";
import { endChats, forgetStarts, startsOf, startsOfOthers } from "./started-chats.js";

const IN_SETUP = [
  "choosing_curriculum",
  "flow_invalid",
  "personalizing",
  "nothing_visible",
  "choosing_scope",
];

/** @type {Role} */
export const learnerRole = {
  loadSite,
  load,
  isUpToDate,
  tryKey: (bearer) => call("getAccount", {}, { bearer, isWanted: () => true }),
  replaceKey: (newId) => call("replaceId", { body: { newId } }, LASTING),
  deleteAccount: () => call("deleteLearner", {}, { ...LARGE, ...OF_ANYONE }),
  qrCode: (link) => call("makeQrCode", { body: { link } }),
  unknownKey: "unknown_learner",
  hasSomethingToLose,
  afterLogIn,
  afterReplacing: moveChatChoice,
  afterDeleting: forgetDeleted,
};

// What is answered during a run reaches the page's state only later, so a finished setup counts.
addEventListener("beforeunload", (event) => {
  const endsWithTab = state.learner && identity()?.isKept === false && !isStaying();
  if (endsWithTab && (!isInSetup() || hasSomethingToLose())) event.preventDefault();
});

/** A running chat may save progress at any time. */
function hasSomethingToLose() {
  const { account, memberships, own } = state.learner;
  const held = [account.sessions, memberships.classes, own.materials];
  return !account.canImport || held.some((each) => each.length > 0);
}

export function isInSetup() {
  return IN_SETUP.includes(state.learner.overview.phase);
}

/** @param {string} curriculumId */
export function isInCurriculum(curriculumId) {
  return state.learner?.overview.curriculum?.curriculumId === curriculumId;
}

/**
 * The learner's own courses, those of their classes, and the public ones.
 * @returns {Cockpit.CurriculumSummary[]}
 */
export function offeredCurricula() {
  const taught = state.learner.memberships.classes.map((each) => each.course?.curriculum);
  const own = state.learner.own.materials.map(({ curriculumId, title, isModelWritten }) => ({
    curriculumId,
    title,
    description: t(isModelWritten ? "own_model_written" : "own_uploaded"),
  }));
  const all = [...own, ...taught.filter(Boolean), ...state.curricula];
  return [...new Map(all.map((each) => [each.curriculumId, each])).values()];
}

/** @param {string} [curriculumId] */
export async function createLearner(curriculumId) {
  const id = await retried("create", async (newId) => {
    await call("createLearner", { body: { newId } });
    if (curriculumId) await call("setCurriculum", { skillpilotId: newId, body: { curriculumId } });
    return newId;
  });
  history.replaceState(null, "", "#home");
  await logIn({ id, isKept: false });
}

/**
 * The page is cleared first, so that a bad connection cannot hold a logout up.
 * @param {{ keepsChats?: unknown }} choice
 */
export async function logOutLearner({ keepsChats = false } = {}) {
  const own = await startsOf(currentKey());
  if (keepsChats) forgetStarts(own);
  const ending = endChats(keepsChats ? [] : own);
  await logOut();
  if (!(await ending)) toast(t("chats_not_ended"));
}

/** @param {string[]} languages */
async function loadSite(languages) {
  const site = await call("getSite", { lang: languages.join() }, OF_ANYONE);
  return { site, ...(!site.ownComputer && (await loadCurricula(site.language))) };
}

/** @param {string} lang @param {string} [bearer] */
async function loadCurricula(lang, bearer) {
  const { curricula } = await call("listCurricula", { lang }, { bearer, ...OF_ANYONE });
  return { curricula };
}

/** The learner's days follow the zone of the browser that they used last. */
async function load() {
  const loaded = await loadAll();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (state.site.ownComputer || timeZone === loaded.day.timeZone) return loaded;
  // If this fails, the earlier zone holds until the next load.
  const { reason } = await outcomeOf(call("setTimeZone", { body: { timeZone } }, LASTING));
  return reason ? loaded : loadAll();
}

async function loadAll() {
  // The overview comes first, so that its revision is never newer than the rest.
  const overview = await loadOverview();
  // On one's own computer, the curricula are listed only with a key.
  if (state.site.ownComputer) Object.assign(state, await loadCurricula(language(), currentKey()));
  const same = { curriculumId: overview.curriculum?.curriculumId };
  const isSetUp = !IN_SETUP.includes(overview.phase);
  const [day, course, history, account, memberships, own, form] = await Promise.all([
    call("getDay", same, LASTING),
    call("getAreas", same, LASTING),
    isSetUp && call("getHistory", same, LASTING),
    call("getAccount", {}, LASTING),
    call("listMyClasses", same, LASTING),
    call("listOwnMaterials", {}, LASTING),
    isSetUp && call("previewSetup", { body: { ...same, answers: [] } }, LASTING),
  ]);
  return { overview, day, course, history, account, memberships, own, form };
}

async function isUpToDate() {
  return JSON.stringify(await loadOverview()) === JSON.stringify(state.learner.overview);
}

/** @param {string} id */
async function afterLogIn(id) {
  confirmJoiner(id);
  // The login does not wait for the server's answer.
  endChats(await startsOfOthers(id));
}

/** @param {string} old @param {string} next */
async function moveChatChoice(old, next) {
  await keepChatChoice(next, { ...(await chatChoice(old)), ...(await chatChoice(next)) });
  await forgetChatChoice(old);
}

/** @param {string} id */
async function forgetDeleted(id) {
  await forgetChatChoice(id);
  forgetStarts(await startsOf(id));
}
