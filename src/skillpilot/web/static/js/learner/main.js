// The learner's cockpit: which screen it shows, and what it takes from the address.

import { attempt } from "../shared/actions.js";
import { takeFromFragment } from "../shared/fragment.js";
import { currentKey } from "../shared/identity.js";
import { startPage } from "../shared/page.js";
import { state } from "../shared/state.js";
import { keyReminder, keyScreen } from "../shared/screens/key.js";
import { enterByCard } from "../shared/screens/log-in.js";
import { notLoadedScreen } from "../shared/screens/not-loaded.js";
import { beginJoining, endJoining, joinRequest } from "./join-request.js";
import { isInSetup, learnerRole } from "./learner.js";
import { endChats } from "./started-chats.js";
import { accountScreen } from "./screens/account.js";
import { followChatLink } from "./screens/chat-link.js";
import { classNotices } from "./screens/classes.js";
import { courseScreen } from "./screens/course.js";
import { decksScreen } from "./screens/decks.js";
import { examScreen } from "./screens/exam.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen, joinStepName } from "./screens/join.js";
import { lessonScreen } from "./screens/lesson.js";
import { mapScreen } from "./screens/map.js";
import { ownerWelcomeScreen, prepareOwnComputer, redeem } from "./screens/own-computer.js";
import { ownCoursesScreen } from "./screens/own-courses.js";
import { practiceScreen } from "./screens/practice.js";
import { setupStep, setupScreen } from "./screens/setup.js";
import { header, titleOf } from "./screens/shell.js";
import { welcomeScreen } from "./screens/welcome.js";

/** @type {Map<string, (goalId: string) => Child>} */
const SCREENS = new Map([
  ["map", mapScreen],
  ["cards", decksScreen],
  ["practice", practiceScreen],
  ["learn", lessonScreen],
  ["exam", examScreen],
  ["course", courseScreen],
  ["own", ownCoursesScreen],
  ["account", accountScreen],
  ["key", keyScreen],
  ["class", joinScreen],
]);
/** @type {unknown[]} */
const BESIDE_SETUP = [accountScreen, keyScreen, ownCoursesScreen];
/**
 * Screens with several steps, and what names the present one. A new step scrolls to the top.
 * @type {Map<unknown, () => string>}
 */
const STEPS = new Map([
  [setupScreen, setupStep],
  [joinScreen, joinStepName],
]);

/** @param {string} name */
function screenFor(name) {
  if (!state.learner && currentKey()) return notLoadedScreen;
  if (SCREENS.get(name) === joinScreen) return joinScreen;
  if (!state.learner) return state.site.ownComputer ? ownerWelcomeScreen : welcomeScreen;
  const screen = SCREENS.get(name) ?? homeScreen;
  return isInSetup() && !BESIDE_SETUP.includes(screen) ? setupScreen : screen;
}

function view() {
  const [name, query] = joinRequest() ? ["class"] : location.hash.slice(1).split("?");
  const screen = screenFor(name);
  const tab = SCREENS.has(name) ? name : "home";
  const content = screen(new URLSearchParams(query).get("goal"));
  return {
    header: header(tab),
    content: [
      screen !== keyScreen && [keyReminder(), screen !== joinScreen && classNotices()],
      content,
    ],
    title: titleOf(tab),
    place: STEPS.get(screen)?.() ?? screen,
  };
}

function takeSecrets() {
  const code = takeFromFragment("join") ?? takeFromFragment("recover");
  if (code && !state.site?.ownComputer) beginJoining(code);
  return { ticket: takeFromFragment("login"), key: takeFromFragment("enter") };
}

/** @param {Secrets} secrets */
async function useSecrets({ ticket, key }) {
  await attempt(() => redeem(ticket));
  if (key && !state.site.ownComputer) await attempt(() => enterByCard(key));
}

function prepare() {
  if (!state.site.ownComputer) return;
  prepareOwnComputer();
  SCREENS.delete("key");
  SCREENS.delete("class");
  endJoining();
}

startPage({
  role: learnerRole,
  view,
  takeSecrets,
  useSecrets,
  prepare,
  afterDrawing: () => state.learner && attempt(followChatLink),
  whenBack: endChats,
});
