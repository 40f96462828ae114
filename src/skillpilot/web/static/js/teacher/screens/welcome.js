// A teacher's ways in.

import { button, note, section } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { identity } from "../../shared/identity.js";
import { t } from "../../shared/texts.js";
import { entrance, returning } from "../../shared/screens/entrance.js";
import { redeem } from "../teacher.js";

const PROMISES = { map: "promise_map", book: "promise_material", shield: "promise_privacy" };

export function welcomeScreen() {
  const newcomer = section("new", h("a", { href: "/" }, t("to_cockpit")));
  return entrance(PROMISES, h(".stack.beside", returning(), newcomer));
}

/**
 * A tap redeems it. Otherwise a mail program that opens links would use it up.
 * @param {TeacherView} teacherView
 */
export function invitationScreen({ place }) {
  const invitation = section(
    "invited",
    identity() && note("caution", t("invited_logged_in")),
    button("button.primary.large", t("new_create"), () => redeem(place.invitation)),
  );
  return entrance(PROMISES, h(".stack.beside", invitation, !identity() && returning()));
}
