// Starts the page, picks the screen, and keeps it in step with the chat.

import { attempt, onFailure, toast } from "./actions.js";
import { closeDialogs } from "./controls.js";
import { h, keepingFocus, show } from "./dom.js";
import { dropIdentity, followOtherTabs, identity, outlastTabs } from "./identity.js";
import { Dropped } from "./requests.js";
import { isInSetup, loadSite, refresh, state, subscribe } from "./state.js";
import { accountScreen } from "./screens/account.js";
import { followChatLink } from "./screens/chat-link.js";
import { courseScreen } from "./screens/course.js";
import { decksScreen } from "./screens/decks.js";
import { homeScreen } from "./screens/home.js";
import { keyReminder, keyScreen } from "./screens/key.js";
import { mapScreen } from "./screens/map.js";
import { ownerWelcomeScreen, redeem, takeTicket } from "./screens/own-computer.js";
import { practiceScreen } from "./screens/practice.js";
import { setupStep, setupScreen } from "./screens/setup.js";
import { footer, header } from "./screens/shell.js";
import { welcomeScreen } from "./screens/welcome.js";
import { t } from "./texts.js";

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
let shown;

function screenFor(name) {
  if (!state.learner) return state.site.ownComputer ? ownerWelcomeScreen : welcomeScreen;
  const screen = SCREENS.get(name) ?? homeScreen;
  return isInSetup() && !BESIDE_SETUP.includes(screen) ? setupScreen : screen;
}

function draw() {
  const [name, query] = location.hash.slice(1).split("?");
  const screen = screenFor(name);
  const isReminded = state.learner && identity()?.isKept === false && screen !== keyScreen;
  if (!state.learner) closeDialogs();
  keepingFocus(document.body, () => {
    show(document.querySelector("header"), header(SCREENS.has(name) ? name : "home"));
    show(main, isReminded && keyReminder(), screen(new URLSearchParams(query).get("goal")));
    show(document.querySelector("footer"), footer());
  });
  document.title = `${main.querySelector("h1").textContent} · SkillPilot Coach`;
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
  if (!document.hidden) attempt(() => refresh({ ifChanged: true }));
}

async function recover(error) {
  // A write whose reply was dropped has still happened.
  if (error instanceof Dropped) catchUp();
  if (error.code !== "unknown_learner") return false;
  dropIdentity();
  await refresh();
  toast(t("id_ended"));
  return true;
}

async function followAddress() {
  const ticket = takeTicket();
  closeDialogs();
  draw();
  await attempt(() => redeem(ticket));
  catchUp();
}

async function start() {
  const ticket = takeTicket();
  await loadSite();
  if (state.site.ownComputer) {
    outlastTabs();
    SCREENS.delete("key");
  }
  await attempt(() => redeem(ticket));
  subscribe(draw);
  onFailure(recover);
  followOtherTabs(() => attempt(refresh));
  addEventListener("hashchange", followAddress);
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  await attempt(refresh);
  if (!shown) draw();
}

// The texts come from the server, so this one message cannot.
start().catch(() => {
  const german = h("p", { lang: "de" }, "SkillPilot konnte nicht starten. Lade die Seite neu.");
  show(main, h("h1", "SkillPilot"), h("p", "SkillPilot could not start. Reload the page."), german);
});
