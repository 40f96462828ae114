// The teacher's page: which screen it shows, and what it takes from the address.

import { attempt } from "../shared/actions.js";
import { inBackground, isOccupied, LOOK_EVERY } from "../shared/background.js";
import { focusByKey } from "../shared/dom.js";
import { takeFromFragment } from "../shared/fragment.js";
import { currentKey, identity } from "../shared/identity.js";
import { logOut } from "../shared/logins.js";
import { startPage } from "../shared/page.js";
import { refresh, state } from "../shared/state.js";
import { t } from "../shared/texts.js";
import { tab, topBar } from "../shared/screens/frame.js";
import { keyReminder, keyScreen, warnOfLoss } from "../shared/screens/key.js";
import { enterByCard } from "../shared/screens/log-in.js";
import { notLoadedScreen } from "../shared/screens/not-loaded.js";
import { CLASS_SCREENS, placeAt } from "./address.js";
import { teacherRole } from "./teacher.js";
import { accountScreen } from "./screens/account.js";
import { classScreen } from "./screens/class.js";
import { classesScreen } from "./screens/classes.js";
import { materialScreen } from "./screens/material.js";
import { failedScreen } from "./screens/parts.js";
import { invitationScreen, welcomeScreen } from "./screens/welcome.js";

const TABS = { home: "people", material: "book", account: "account" };
/** @type {Record<string, (view: TeacherView) => Child>} */
const SCREENS = {
  home: classesScreen,
  material: materialScreen,
  account: accountScreen,
  key: keyScreen,
  ...Object.fromEntries(CLASS_SCREENS.map((name) => [name, classScreen])),
};
/** @type {string} */
let shownHash;

function shownPlace() {
  return placeAt(state.teacher?.hash ?? location.hash);
}

/** @param {Place} place */
function screenFor({ screen }) {
  if (screen === "invitation") return invitationScreen;
  if (!state.teacher) return currentKey() ? notLoadedScreen : welcomeScreen;
  const { failure, schoolClass } = state.teacher;
  return failure && !schoolClass ? failedScreen : SCREENS[screen];
}

function view() {
  const place = shownPlace();
  const screen = screenFor(place);
  const current = { material: "material", account: "account", key: "account" }[place.screen];
  const tabs = Object.entries(TABS).map(([name, symbol]) =>
    tab(name, current ?? "home", { symbol }),
  );
  return {
    header: topBar(state.teacher && tabs, leave),
    content: [screen !== keyScreen && keyReminder(), screen({ ...state.teacher, place })],
    // The browser's history outlasts a logout, so a title names no class and no pupil.
    title: t(state.teacher ? `tab_${current ?? "home"}` : "for_teachers"),
    place: screen === classScreen ? place.classId : screen,
  };
}

function leave() {
  return identity().isKept ? logOut() : warnOfLoss(logOut);
}

/** The link that opened a topic is gone after the redraw, so the topic's heading gets the focus. */
function focusOpenedTopic() {
  const hash = state.teacher?.hash;
  if (shownHash && hash !== shownHash && shownPlace().topicId) {
    focusByKey(document.body, "opened-topic");
    // On a phone, the cells would begin below the screen.
    const block = matchMedia("(max-width: 40rem)").matches ? "start" : "nearest";
    document.activeElement.scrollIntoView({ block });
  }
  shownHash = hash;
}

/** Pupils join and learn while nobody touches the page. */
function lookForNews() {
  if (state.teacher?.schoolClass && !isOccupied()) inBackground(() => refresh({ ifChanged: true }));
}

setInterval(lookForNews, LOOK_EVERY);
startPage({
  role: teacherRole,
  view,
  takeSecrets: () => ({ key: takeFromFragment("enter") }),
  useSecrets: ({ key }) => key && attempt(() => enterByCard(key)),
  afterDrawing: focusOpenedTopic,
});
