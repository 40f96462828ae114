// The learner's classes: changing a nickname, switching to a class's course, and leaving.

import { toast } from "../../shared/actions.js";
import { button, form, note, section, submit } from "../../shared/controls.js";
import { confirmThen, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { change, state } from "../../shared/state.js";
import { day, t } from "../../shared/texts.js";
import { call, choosing } from "../api.js";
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

/** @param {string} style @param {Child} label */
export function joinLink(style, label = t("join_title")) {
  return state.site.hasClasses && h(`a.${style}`, { href: "#class", "data-key": "join" }, label);
}

/** @param {string} classId */
export function classNameOf(classId) {
  return state.learner.memberships.classes.find((each) => each.classId === classId)?.name;
}

/**
 * Offers a switch for each class with another course, whose assignments may be missing on Today.
 */
export function otherCourses() {
  /** @param {Cockpit.Membership} each */
  const hint = (each) =>
    h(
      ".stack.tight",
      h("p.muted.small", t("class_elsewhere", { name: each.name })),
      h(".actions", switchButton(each)),
    );
  return state.learner.memberships.classes.filter(needsSwitch).map(hint);
}

/** What a teacher has done that the learner must hear of, on whichever screen they are. */
export function classNotices() {
  const { classes = [], lostSeats = [] } = state.learner?.memberships ?? {};
  /** @param {Cockpit.Membership} own */
  const reset = (own) =>
    note(
      "plain",
      h("p", t("nickname_reset_notice", { name: own.name, nickname: own.nickname })),
      h(".actions", classButton("nickname_choose", own, askForNickname)),
    );
  return [
    lostSeats.map(lostSeatNotice),
    classes.filter((each) => each.needsNickname).map(reset),
    classes.filter((each) => each.notice).map(disclosureNotice),
  ];
}

/** @param {Cockpit.Membership} own */
function disclosureNotice(own) {
  const confirm = () => change(call("confirmClassNotice", { body: { classId: own.classId } }));
  const lines = own.notice.map((line) => h("li", line));
  return note(
    "plain",
    h("p", t("class_notice", { name: own.name })),
    h("ul.bulleted", lines),
    h(".actions", classButton("class_notice_confirm", own, confirm)),
  );
}

/** @param {Cockpit.LostSeat} lostSeat */
function lostSeatNotice({ classId, name, lostOn }) {
  const dismiss = () => change(call("leaveClass", { body: { classId } }));
  return note(
    "caution",
    h("p", t("seat_lost", { name, date: day(lostOn) })),
    h(
      ".actions",
      joinLink("button", t("seat_rejoin")),
      button("quiet", t("seat_dismiss"), dismiss),
    ),
  );
}

/** @param {Cockpit.Membership} membership */
function needsSwitch({ courseFit }) {
  return Boolean(courseFit?.needsSwitch);
}

/** @param {Cockpit.Membership} own */
function classRow(own) {
  return h(
    "li.stack.tight",
    h("h3", own.name),
    h("p.muted.small", courseOf(own)),
    subjectsNote(own),
    h("p", t("class_nickname", { nickname: own.nickname })),
    own.recoveredOn && h("p.muted.small", t("seat_recovered_on", { date: day(own.recoveredOn) })),
    h(
      ".actions",
      needsSwitch(own) && switchButton(own),
      classButton("nickname_change", own, askForNickname),
      classButton("class_leave", own, askToLeave),
    ),
  );
}

/**
 * @param {string} key @param {Cockpit.Membership} own
 * @param {(own: Cockpit.Membership) => unknown} action
 */
function classButton(key, own, action) {
  return button("button", t(key), () => action(own), {
    "aria-label": `${t(key)}: ${own.name}`,
    "data-key": `${key}-${own.classId}`,
  });
}

/** @param {Cockpit.Membership} own */
function switchButton(own) {
  return classButton("class_switch", own, ({ classId, courseFit }) =>
    confirmThen(
      "class_switch",
      () => change(choosing(call("switchToClassCourse", { body: { classId } }))),
      {
        extra: switchEffects(courseFit),
      },
    ),
  );
}

/** @param {Cockpit.Membership} membership */
function askForNickname({ classId, nickname, needsNickname }) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const save = async (fields) => {
    await change(call("setNickname", { body: { classId, nickname: fields.nickname } }));
    dialog.close();
  };
  const fields = nicknameField({ value: needsNickname ? "" : nickname, autofocus: true });
  dialog.fill(
    t("nickname_change"),
    form(save, fields, submit("button.primary", t("nickname_save"))),
  );
}

/** @param {Cockpit.Membership} own */
function askToLeave(own) {
  const leave = async () => {
    await change(call("leaveClass", { body: { classId: own.classId } }));
    toast(t("class_left", { name: own.name }));
  };
  confirmThen("class_leave", leave, { values: { name: own.name } });
}
