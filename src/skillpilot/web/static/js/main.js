// Starts the page, picks the screen, and keeps it in step with the chat.

import { attempt, once, onFailure } from "./actions.js";
import { closeDialogs } from "./controls.js";
import { h, keepingFocus, show } from "./dom.js";
import { takeFromFragment } from "./fragment.js";
import { currentId, followOtherTabs, identity, outlastTabs } from "./identity.js";
import { keyHasEnded } from "./logins.js";
import { Dropped } from "./requests.js";
import { endChats } from "./started-chats.js";
import { isInSetup, loadSite, refresh, state, subscribe } from "./state.js";
import { accountScreen } from "./screens/account.js";
import { followChatLink } from "./screens/chat-link.js";
import { courseScreen } from "./screens/course.js";
import { decksScreen } from "./screens/decks.js";
import { homeScreen } from "./screens/home.js";
import { keyReminder, keyScreen } from "./screens/key.js";
import { enterByCard } from "./screens/log-in.js";
import { mapScreen } from "./screens/map.js";
import { notLoadedScreen } from "./screens/not-loaded.js";
import { ownerWelcomeScreen, redeem } from "./screens/own-computer.js";
import { practiceScreen } from "./screens/practice.js";
import { setupStep, setupScreen } from "./screens/setup.js";
import { footer, header, titleOf } from "./screens/shell.js";
import { welcomeScreen } from "./screens/welcome.js";

const SCREENS = new Map([
  ["map", mapScreen],
  ["cards", decksScreen],
  ["practice", practiceScreen],
  ["course", courseScreen],
  ["account", accountScreen],
  ["key", keyScreen],
]);
const BESIDE_SETUP = [accountScreen, keyScreen];
const main = document.querySelector("main");
let shown, shownId;

function screenFor(name) {
  if (!state.learner && currentId()) return notLoadedScreen;
  if (!state.learner) return state.site.ownComputer ? ownerWelcomeScreen : welcomeScreen;
  const screen = SCREENS.get(name) ?? homeScreen;
  return isInSetup() && !BESIDE_SETUP.includes(screen) ? setupScreen : screen;
}

function draw() {
  const [name, query] = location.hash.slice(1).split("?");
  const screen = screenFor(name);
  const isReminded = state.learner && identity()?.isKept === false && screen !== keyScreen;
  const tab = SCREENS.has(name) ? name : "home";
  if (shownId && shownId !== state.learner?.id) closeDialogs();
  shownId = state.learner?.id;
  keepingFocus(document.body, () => {
    show(document.querySelector("header"), header(tab));
    show(main, isReminded && keyReminder(), screen(new URLSearchParams(query).get("goal")));
    show(document.querySelector("footer"), footer());
  });
  document.title = titleOf(tab);
  // Each question of the setup is a page of its own, although one screen draws them all.
  const page = screen === setupScreen ? setupStep() : screen;
  if (shown && shown !== page) arrive();
  shown = page;
  if (state.learner) attempt(followChatLink);
}

function arrive() {
  scrollTo(0, 0);
  main.querySelector("h1").focus({ preventScroll: true });
}

function catchUp() {
  if (document.hidden) return;
  attempt(() => refresh({ ifChanged: true }));
  endChats();
}

async function recover(error) {
  // A write whose reply was dropped has still happened.
  if (error instanceof Dropped) catchUp();
  if (error.code !== "unknown_learner") return false;
  await keyHasEnded();
  return true;
}

function takeSecrets() {
  return { ticket: takeFromFragment("login"), key: takeFromFragment("enter") };
}

async function useSecrets({ ticket, key }) {
  await attempt(() => redeem(ticket));
  if (key && !state.site.ownComputer) await attempt(() => enterByCard(key));
}

async function followAddress() {
  const secrets = takeSecrets();
  closeDialogs();
  draw();
  await useSecrets(secrets);
  catchUp();
}

async function start(secrets) {
  if (state.site.ownComputer) {
    outlastTabs();
    SCREENS.delete("key");
  }
  subscribe(draw);
  onFailure(recover);
  followOtherTabs(() => attempt(refresh));
  await useSecrets(secrets);
  addEventListener("hashchange", followAddress);
  for (const event of ["focus", "online", "pageshow"]) addEventListener(event, catchUp);
  document.addEventListener("visibilitychange", catchUp);
  endChats();
  await attempt(refresh);
  if (!shown) draw();
}

/** A retry stays in the page, since a reload would lose the secrets. */
function load(secrets) {
  return loadSite().then(
    () => start(secrets),
    () => showNoStart(once(() => load(secrets))),
  );
}

/** The texts come from the server, so these cannot. */
function showNoStart(onclick) {
  const both = (tag, english, german) => [h(tag, english), h(tag, { lang: "de" }, german)];
  const label = both("span", "Try again /", "Noch einmal versuchen");
  show(
    main,
    h("h1", "SkillPilot"),
    both("p", "SkillPilot cannot be reached.", "SkillPilot ist nicht erreichbar."),
    h(".actions", h("button.button.primary", { type: "button", onclick }, label)),
  );
}

load(takeSecrets());
