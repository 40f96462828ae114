// A learner's ways in.

import { button, note } from "../controls.js";
import { h } from "../dom.js";
import { createLearner } from "../learner.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { linkedGoal } from "./chat-link.js";
import { joinLink } from "./classes.js";
import { entrance, returning } from "./entrance.js";

export function welcomeScreen() {
  // Logging in comes first. With large text only the first card is in sight, and a learner who has
  // a key must not create a second, empty one.
  return entrance(
    linkedGoal() && note("plain", t("log_in_for_goal")),
    returning(),
    newcomer(),
    state.site.hasClasses && h("a.quiet", { href: "/teacher" }, t("am_teacher")),
  );
}

function newcomer() {
  return h(
    "section.card",
    h("h2", t("new_title")),
    h("p.muted", t("new_text")),
    button("button.primary.large", t("new_create"), createLearner),
    joinLink("button", t("have_code")),
    state.site.isLoopback && h("p.muted.small", t("loopback")),
  );
}
