// Who is in a class, how more get in, and the class's name and end.

import { toast } from "../../shared/actions.js";
import { button, checkbox, form, section, submit } from "../../shared/controls.js";
import { confirmThen, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { unlessGone } from "../../shared/requests.js";
import { change } from "../../shared/state.js";
import { day, t } from "../../shared/texts.js";
import { list, quoted } from "../../shared/screens/lists.js";
import { call } from "../api.js";
import { joiningCard } from "./joining.js";
import { nameField, nameIn } from "./new-class.js";
import { openSeat } from "./seat.js";

/** @param {Classroom.SchoolClass} schoolClass */
export function pupilsTab(schoolClass) {
  const { classId, pupils } = schoolClass;
  const members = h(
    "section.card",
    h("h2", t("pupil_count", { count: pupils.length })),
    pupils.length
      ? [
          h("p.muted", t("seats_text")),
          list("rows.seats", pupils, (each) => pupilRow(classId, each)),
        ]
      : h("p.muted", t("no_pupils_text")),
  );
  const actions = h(
    ".actions",
    button("button", t("class_rename"), () => askForName(schoolClass), { "data-key": "rename" }),
    button("button.danger", t("class_delete"), () => askToDelete(schoolClass)),
  );
  return h(".columns", joiningCard(schoolClass), members, section("class_settings", actions));
}

/** @param {string} classId @param {Classroom.Pupil} pupil */
function pupilRow(classId, pupil) {
  const { pupilId, nickname, joinedOn, needsNickname, codeValidUntil } = pupil;
  const joined = h("span.muted.small.detail", t("joined_on", { date: day(joinedOn) }));
  const content = [
    h("span.grow", h("strong", quoted(nickname)), joined),
    needsNickname && h("span.tag", t("nickname_was_reset")),
    codeValidUntil && h("span.tag", t("seat_code_open")),
    icon("chevron"),
  ];
  const open = () => openSeat(classId, pupil);
  return h("li", button("row", content, open, { "data-key": pupilId }));
}

/** @param {Classroom.SchoolClass} schoolClass */
function askForName({ classId, name }) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const save = async (fields) => {
    await change(call("changeClass", { classId, body: { name: nameIn(fields) } }));
    dialog.close();
  };
  dialog.fill(t("class_rename"), form(save, nameField(name), submit("button.primary", t("save"))));
}

/** @param {Classroom.SchoolClass} schoolClass */
function askToDelete({ classId, name }) {
  const remove = async () => {
    await call("deleteClass", { classId }).catch(unlessGone);
    location.hash = "home";
    toast(t("class_deleted"));
  };
  const extra = checkbox(t("delete_understood"));
  confirmThen("class_delete", remove, { values: { name }, extra });
}
