// What surrounds every screen.

import { button, checkbox, confirmThen, externalLink, note } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { identity } from "../identity.js";
import { logOut } from "../logins.js";
import { startsOf } from "../started-chats.js";
import { isInSetup, state, switchLanguage } from "../state.js";
import { t } from "../texts.js";

const TABS = ["home", "map", "cards", "course", "account"];
const TAB_OF_VIEW = { practice: "cards", key: "account" };

export function header(screen) {
  const logo = h("img", { src: "/static/logo.svg", alt: "", width: 30, height: 30 });
  const canLeave = identity() && !state.site.ownComputer;
  const bar = h(
    ".bar",
    h("a.brand", { href: "#home" }, logo, "SkillPilot"),
    state.learner && navigation(TAB_OF_VIEW[screen] ?? screen),
    h(".tools", languages(), canLeave && button("quiet", t("log_out"), leave)),
  );
  return [bar, canLeave && h("p.whose", whose(identity()))];
}

function whose({ id, loginName }) {
  const name = loginName ?? state.learner?.logins[0]?.name;
  return name ? t("whose_login", { name }) : t("whose_key", { ending: id.slice(-4) });
}

/** The browser's history outlasts a logout, so a title names the tab and nothing of the learner. */
export function titleOf(screen) {
  const name = state.learner && t(`tab_${TAB_OF_VIEW[screen] ?? screen}`);
  return [name, "SkillPilot Coach"].filter(Boolean).join(" · ");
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

async function leave() {
  const { id, isKept } = identity();
  const hasChats = (await startsOf(id)).length > 0;
  if (isKept && !hasChats) return logOut();
  const keep = checkbox(t("keep_chats"), { name: "keepsChats", required: false });
  const extra = hasChats && [note("plain", t("leave_chats")), keep];
  confirmThen(isKept ? "leave" : "leave_unkept", logOut, { extra });
}
