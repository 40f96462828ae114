// The learner's classes: changing a nickname, switching to a class's course, and leaving.

import { toast } from "../../shared/actions.js";
import { button, confirmThen, form, openDialog, section, submit } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { classes } from "../class-requests.js";
import {
  courseOf,
  disclosureLists,
  nicknameField,
  subjectsNote,
  switchEffects,
} from "./class-parts.js";

export function classesSection() {
  const { classes: own, disclosure } = state.learner.memberships;
  if (!own.length && !state.site.hasClasses) return null;
  return section(
    "classes",
    own.length > 0 && [
      h("ul.rows.classes", own.map(classRow)),
      h(
        "details",
        h("summary", t("class_disclosure")),
        h(".stack", disclosureLists(disclosure, "h3")),
      ),
    ],
    h(".actions", joinLink("button")),
  );
}

export function joinLink(style, label = t("join_title")) {
  return state.site.hasClasses && h(`a.${style}`, { href: "#class", "data-key": "join" }, label);
}

export function classNameOf(classId) {
  return state.learner.memberships.classes.find((each) => each.classId === classId)?.name;
}

/**
 * Offers a switch for each class with another course, whose assignments may be missing on Today.
 */
export function otherCourses() {
  const hint = (each) =>
    h(
      ".stack.tight",
      h("p.muted.small", t("class_elsewhere", each)),
      h(".actions", switchButton(each)),
    );
  return state.learner.memberships.classes.filter(needsSwitch).map(hint);
}

function needsSwitch({ courseFit }) {
  return Boolean(courseFit?.needsSwitch);
}

function classRow(own) {
  return h(
    "li.stack.tight",
    h("h3", own.name),
    h("p.muted.small", courseOf(own)),
    subjectsNote(own),
    h("p", t("class_nickname", own)),
    h(
      ".actions",
      needsSwitch(own) && switchButton(own),
      classButton("nickname_change", own, askForNickname),
      classButton("class_leave", own, askToLeave),
    ),
  );
}

function classButton(key, own, action) {
  return button("button", t(key), () => action(own), {
    "aria-label": `${t(key)}: ${own.name}`,
    "data-key": `${key}-${own.classId}`,
  });
}

function switchButton(own) {
  return classButton("class_switch", own, ({ classId, courseFit }) =>
    confirmThen("class_switch", () => change(classes.switchCourse(classId)), {
      extra: switchEffects(courseFit),
    }),
  );
}

function askForNickname({ classId, nickname }) {
  const dialog = openDialog();
  const save = async (fields) => {
    await change(classes.setNickname(classId, fields.nickname));
    dialog.close();
  };
  const fields = nicknameField({ value: nickname, autofocus: true });
  dialog.fill(
    t("nickname_change"),
    form(save, fields, submit("button.primary", t("nickname_save"))),
  );
}

function askToLeave(own) {
  const leave = async () => {
    await change(classes.leave(own.classId));
    toast(t("class_left", own));
  };
  confirmThen("class_leave", leave, { values: own });
}
