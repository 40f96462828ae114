// The learner's role: what the cockpit loads, and what a learner's login has besides its key.

import { toast } from "../shared/actions.js";
import { currentId } from "../shared/identity.js";
import { logOut, showNewKey } from "../shared/logins.js";
import { state } from "../shared/state.js";
import { language, t } from "../shared/texts.js";
import { api } from "./api.js";
import { chatChoice, forgetChatChoice, keepChatChoice } from "./chat-choice.js";
import { classes } from "./class-requests.js";
import { confirmJoiner } from "./join-request.js";
import { endChats, forgetStarts, startsOf, startsOfOthers } from "./started-chats.js";

const IN_SETUP = [
  "choosing_curriculum",
  "flow_invalid",
  "personalizing",
  "nothing_visible",
  "choosing_scope",
];

export const learnerRole = {
  loadSite,
  load,
  isUpToDate,
  tryKey: api.tryKey,
  replaceKey: api.replaceId,
  deleteAccount: api.deleteLearner,
  unknownKey: "unknown_learner",
  afterLogIn,
  afterReplacing: moveChatChoice,
  afterDeleting: forgetDeleted,
};

export function isInSetup() {
  return IN_SETUP.includes(state.learner.overview.phase);
}

export function isInCurriculum(curriculumId) {
  return state.learner?.overview.curriculum?.curriculumId === curriculumId;
}

/**
 * The curricula of the learner's classes, which include teachers' material, and the public ones.
 */
export function offeredCurricula() {
  const taught = state.learner.memberships.classes.flatMap((each) => each.course?.curriculum ?? []);
  const all = [...taught, ...state.curricula];
  return [...new Map(all.map((each) => [each.curriculumId, each])).values()];
}

export async function createLearner() {
  const { skillpilotId } = await api.createLearner();
  await showNewKey(skillpilotId);
}

/** The page is cleared first, so that a bad connection cannot hold a logout up. */
export async function logOutLearner({ keepsChats = false } = {}) {
  const own = await startsOf(currentId());
  if (keepsChats) forgetStarts(own);
  const ending = endChats(keepsChats ? [] : own);
  await logOut();
  if (!(await ending)) toast(t("chats_not_ended"));
}

async function loadSite(languages) {
  const site = await api.site(languages);
  return { site, ...(!site.ownComputer && (await api.curricula(site.language))) };
}

async function load() {
  // The overview comes first, so that its revision is never newer than the rest.
  const overview = await api.overview();
  // On one's own computer, the curricula are listed only with a key.
  if (state.site.ownComputer) Object.assign(state, await api.curricula(language(), currentId()));
  const rest = [api.areas(), api.history(), api.account(), classes.list()];
  const [course, history, account, memberships] = await Promise.all(rest);
  return { overview, course, history, account, memberships };
}

async function isUpToDate() {
  return JSON.stringify(await api.overview()) === JSON.stringify(state.learner.overview);
}

async function afterLogIn(id) {
  confirmJoiner(id);
  // The login does not wait for the server's answer.
  endChats(await startsOfOthers(id));
}

async function moveChatChoice(old, next) {
  await keepChatChoice(next, { ...(await chatChoice(old)), ...(await chatChoice(next)) });
  await forgetChatChoice(old);
}

async function forgetDeleted(id) {
  await forgetChatChoice(id);
  forgetStarts(await startsOf(id));
}
