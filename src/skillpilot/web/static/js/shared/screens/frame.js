// What surrounds every screen, for a learner and for a teacher.

import { button, externalLink } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { identity } from "../identity.js";
import { state, switchLanguage, user } from "../state.js";
import { t } from "../texts.js";

/**
 * `tabs` are made with `tab`. Without `leave`, there is no way to log out.
 * @param {Child} tabs @param {Action} leave
 */
export function topBar(tabs, leave) {
  const logo = h("img", { src: "/static/logo.svg", alt: "", width: 30, height: 30 });
  const canLeave = identity() && leave;
  const bar = h(
    ".bar",
    h("a.brand", { href: "#home" }, logo, "SkillPilot"),
    tabs && h("nav", { "aria-label": t("navigation") }, tabs),
    h(".tools", languages(), canLeave && button("quiet", t("log_out"), leave)),
  );
  return [bar, canLeave && h("p.whose", whose(identity()))];
}

/**
 * @param {string} name @param {string} current @param {{ symbol?: string, badge?: Child }} options
 */
export function tab(name, current, { symbol = name, badge } = {}) {
  const attributes = {
    href: `#${name}`,
    "data-key": `tab-${name}`,
    "aria-current": name === current ? "page" : null,
  };
  return h("a", attributes, icon(symbol), t(`tab_${name}`), badge);
}

/** @returns {Site} */
function site() {
  return state.site;
}

export function footer() {
  const links = Object.entries(site().links).map(([name, href]) =>
    externalLink("", href, t(`link_${name}`)),
  );
  return [h("span", t("footer")), links];
}

/** @param {Identity} identity */
export function whose({ id, loginName }) {
  const name = loginName ?? user()?.logins[0]?.name;
  return name ? t("whose_login", { name }) : t("whose_key", { ending: id.slice(-4) });
}

function languages() {
  const others = Object.entries(site().languages).filter(([code]) => code !== site().language);
  return others.map(([code, name]) =>
    button("quiet", name, () => switchLanguage(code), { lang: code, "data-key": "language" }),
  );
}
