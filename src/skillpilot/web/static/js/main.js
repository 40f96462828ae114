// Starts the page, picks the view, and keeps it in step with the chat.

import { attempt, closeDialogs } from "./controls.js";
import { h, keepingFocus, show } from "./dom.js";
import { followOtherTabs, identity, outlastTabs } from "./identity.js";
import { isInSetup, loadSite, refresh, state, subscribe } from "./state.js";
import { accountView } from "./screens/account.js";
import { followChatLink } from "./screens/chat-link.js";
import { courseView } from "./screens/course.js";
import { decksView } from "./screens/decks.js";
import { homeView } from "./screens/home.js";
import { keyReminder, keyView } from "./screens/key.js";
import { mapView } from "./screens/map.js";
import { ownerWelcomeView, redeem, takeTicket } from "./screens/own-computer.js";
import { practiceView } from "./screens/practice.js";
import { setupStep, setupView } from "./screens/setup.js";
import { footer, header } from "./screens/shell.js";
import { welcomeView } from "./screens/welcome.js";

const VIEWS = new Map([
  ["map", mapView],
  ["cards", decksView],
  ["practice", practiceView],
  ["course", courseView],
  ["account", accountView],
  ["key", keyView],
]);
const BESIDE_SETUP = [accountView, keyView];
const main = document.querySelector("main");
let shown;

function viewFor(name) {
  if (!state.learner) return state.site.ownComputer ? ownerWelcomeView : welcomeView;
  const view = VIEWS.get(name) ?? homeView;
  return isInSetup() && !BESIDE_SETUP.includes(view) ? setupView : view;
}

function draw() {
  const [name, query] = location.hash.slice(1).split("?");
  const view = viewFor(name);
  const isReminded = state.learner && identity()?.isKept === false && view !== keyView;
  if (!state.learner) closeDialogs();
  keepingFocus(document.body, () => {
    show(document.querySelector("header"), header(VIEWS.has(name) ? name : "home"));
    show(main, isReminded && keyReminder(), view(new URLSearchParams(query).get("goal")));
    show(document.querySelector("footer"), footer());
  });
  document.title = `${main.querySelector("h1").textContent} · SkillPilot Coach`;
  // Each question of the setup is a page of its own, although one view draws them all.
  const page = view === setupView ? setupStep() : view;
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
    VIEWS.delete("key");
  }
  await attempt(() => redeem(ticket));
  subscribe(draw);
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
