// A learner's ways in.

import { button, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { entrance, returning } from "../../shared/screens/entrance.js";
import { linkedGoal } from "../address.js";
import { createLearner } from "../learner.js";
import { joinLink } from "./classes.js";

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
