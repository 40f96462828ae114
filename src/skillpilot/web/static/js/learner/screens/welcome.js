// A learner's start page. A newcomer gets a key on the way, and hears of it only later.

import { button, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { hasSeenLogin } from "../../shared/identity.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { tint } from "../../shared/tint.js";
import { entrance, keyLogin, savedLoginList } from "../../shared/screens/entrance.js";
import { linkedGoal } from "../address.js";
import { createLearner } from "../learner.js";
import { catalogue } from "./catalogue.js";
import { joinLink } from "./classes.js";

const PROMISES = { map: "promise_map", chat: "promise_coach", shield: "promise_privacy" };

export function welcomeScreen() {
  const { curricula, site } = state;
  const logins = savedLoginList();
  // Whoever has a key must not be led to a second, empty one.
  const isBack = logins || hasSeenLogin() || linkedGoal();
  return [
    isBack
      ? entrance(PROMISES, waysBack(logins), picture())
      : entrance(PROMISES, picture(), waysIn()),
    !isBack &&
      curricula.length > 1 &&
      h("section.stack", h("h2", t("choose_curriculum")), catalogue(curricula, createLearner)),
    site.hasClasses && h("a.quiet", { href: "/teacher" }, t("am_teacher")),
  ];
}

function waysIn() {
  return h(
    ".stack.ways-in.first",
    button("button.primary.large", t("get_started"), begin),
    h(".actions", joinLink("quiet", t("have_code")), keyLogin("quiet")),
  );
}

/** @param {Child} logins */
function waysBack(logins) {
  return h(
    ".stack.ways-in",
    linkedGoal() && note("plain", t("log_in_for_goal")),
    logins,
    keyLogin(logins ? "button" : "button.primary.large"),
    h("p.muted.small", t("new_title")),
    h(".actions", button("button", t("get_started"), begin), joinLink("button", t("have_code"))),
  );
}

function begin() {
  const [first, second] = state.curricula;
  return createLearner(second ? undefined : first?.curriculumId);
}

/** An exercise, the coach's help and a topic's path, as they look in use. */
function picture() {
  const stops = ["mastered", "mastered", "mastered", "active", "locked"];
  return h(
    ".showcase",
    { role: "img", "aria-label": t("showcase") },
    h(
      ".card.tinted.posed",
      tint("", 0),
      h("strong", t("showcase_task")),
      h(".split", h("span.solved", t("showcase_answer")), icon("mastered"), t("showcase_right")),
    ),
    h(".card.tinted.bubble", tint("", 3), h("span.badge", icon("chat")), t("showcase_coach")),
    h(
      ".card.tinted.stops",
      tint("", 1),
      stops.map((name) => h(`span.stop-${name}`, icon(name))),
    ),
  );
}
