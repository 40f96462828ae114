// The teacher's key, and the way to leave for good.

import { button, checkbox, confirmThen, heading, section } from "../../controls.js";
import { h } from "../../dom.js";
import { t } from "../../texts.js";
import { keySection } from "../../screens/key.js";
import { deleteTeacher } from "../teacher.js";

export function accountScreen() {
  const askToDelete = () =>
    confirmThen("delete", deleteTeacher, { extra: checkbox(t("delete_understood")) });
  return h(
    ".narrow.stack",
    heading(t("account_title")),
    keySection(),
    section("deletion", h(".actions", button("button.danger", t("delete"), askToDelete))),
  );
}
