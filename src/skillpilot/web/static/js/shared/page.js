// Starts a page, draws it whenever its state changes, and keeps it in step with the server.

import { attempt, once, onFailure } from "./actions.js";
import { watchClipboard } from "./clipboard.js";
import { closeDialogs } from "./dialogs.js";
import { h, keepingFocus, show } from "./dom.js";
import { endLoginOfClosedTab, followOtherTabs } from "./identity.js";
import { keyHasEnded } from "./logins.js";
import { renewExpiredPictures } from "./pictures.js";
import { Dropped } from "./requests.js";
import { role } from "./role.js";
import { loadSite, refresh, subscribe, user } from "./state.js";
import { footer } from "./screens/frame.js";

const main = document.querySelector("main");
/** @type {Page} */
let page;
/** @type {unknown} */
let shown;
/** @type {string} */
let shownId;

/** @param {Page} parts */
export function startPage(parts) {
  page = parts;
  endLoginOfClosedTab();
  Object.assign(role, page.role);
  return load(page.takeSecrets());
}

function draw() {
  if (shownId && shownId !== user()?.id) closeDialogs();
  shownId = user()?.id;
  /** @type {ReturnType<Page["view"]>} */
  let view;
  keepingFocus(document.body, () => {
    view = page.view();
    show(document.querySelector("header"), view.header);
    show(main, view.content);
    show(document.querySelector("footer"), footer());
  });
  document.title = [view.title, "SkillPilot Coach"].filter(Boolean).join(" · ");
  if (shown && shown !== view.place) arrive();
  shown = view.place;
  page.afterDrawing?.();
}

function arrive() {
  scrollTo(0, 0);
  main.querySelector("h1").focus({ preventScroll: true });
}

function catchUp() {
  if (document.hidden) return;
  attempt(() => refresh({ ifChanged: true }));
  page.whenBack?.();
}

/** @param {Problem} error */
async function recover(error) {
  // A write whose reply was dropped has still happened.
  if (error instanceof Dropped) catchUp();
  if (error.code !== role.unknownKey) return false;
  await keyHasEnded();
  return true;
}

async function followAddress() {
  const secrets = page.takeSecrets();
  closeDialogs();
  draw();
  await page.useSecrets(secrets);
  catchUp();
}

/** @param {Secrets} secrets */
async function start(secrets) {
  page.prepare?.();
  subscribe(draw);
  onFailure(recover);
  watchClipboard();
  renewExpiredPictures();
  followOtherTabs(() => attempt(refresh));
  await page.useSecrets(secrets);
  addEventListener("hashchange", followAddress);
  for (const event of ["focus", "online", "pageshow"]) addEventListener(event, catchUp);
  document.addEventListener("visibilitychange", catchUp);
  page.whenBack?.();
  await attempt(refresh);
  if (!shown) draw();
}

/**
 * A retry stays in the page, since a reload would lose the secrets.
 * @param {Secrets} secrets @returns {Promise<void>}
 */
function load(secrets) {
  return loadSite().then(
    () => start(secrets),
    () => showNoStart(once(() => load(secrets))),
  );
}

/**
 * The page's texts come from the server, which cannot be reached, so these are written here.
 * @param {Listener} onclick
 */
function showNoStart(onclick) {
  /** @param {string} tag @param {string} english @param {string} german */
  const both = (tag, english, german) => [h(tag, english), h(tag, { lang: "de" }, german)];
  const label = both("span", "Try again /", "Noch einmal versuchen");
  show(
    main,
    h("h1", "SkillPilot"),
    both("p", "SkillPilot cannot be reached.", "SkillPilot ist nicht erreichbar."),
    h(".actions", h("button.button.primary", { type: "button", onclick }, label)),
  );
}
