// What surrounds every screen.

import { button, confirmThen, externalLink } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { identity } from "../identity.js";
import { isInSetup, logOut, state, switchLanguage } from "../state.js";
import { t } from "../texts.js";

const TABS = ["home", "map", "cards", "course", "account"];
const TAB_OF_VIEW = { practice: "cards", key: "account" };

export function header(screen) {
  const logo = h("img", { src: "/static/logo.svg", alt: "", width: 30, height: 30 });
  const canLeave = state.learner && !state.site.ownComputer;
  return h(
    ".bar",
    h("a.brand", { href: "#home" }, logo, "SkillPilot"),
    state.learner && navigation(TAB_OF_VIEW[screen] ?? screen),
    h(".tools", languages(), canLeave && button("quiet", t("log_out"), leave)),
  );
}

export function footer() {
  const links = Object.entries(state.site.links).map(([name, href]) =>
    externalLink("", href, t(`link_${name}`)),
  );
  return [h("span", t("footer")), links];
}

function navigation(current) {
  const tabs = isInSetup() ? ["home", "account"] : TABS;
  return h(
    "nav",
    { "aria-label": t("navigation") },
    tabs.map((name) => tab(name, current)),
  );
}

function tab(name, current) {
  const due = state.learner.overview.decks.reduce((sum, deck) => sum + deck.due, 0);
  return h(
    "a",
    {
      href: `#${name}`,
      "data-key": `tab-${name}`,
      "aria-current": name === current ? "page" : null,
    },
    icon(name),
    t(`tab_${name}`),
    name === "cards" && due > 0 && h("span.count", { title: t("cards_due", { count: due }) }, due),
  );
}

function languages() {
  const others = Object.entries(state.site.languages).filter(
    ([code]) => code !== state.site.language,
  );
  return others.map(([code, name]) =>
    button("quiet", name, () => switchLanguage(code), { lang: code, "data-key": "language" }),
  );
}

function leave() {
  return identity().isKept ? logOut() : confirmThen("leave_unkept", logOut);
}
