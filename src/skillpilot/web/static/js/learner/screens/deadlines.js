// Deadlines on Today, across curricula, and the plan that each of them opens.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change, state } from "../../shared/state.js";
import { t, weekday } from "../../shared/texts.js";
import { tint } from "../../shared/tint.js";
import { turnToCurriculum } from "../day-run.js";
import { isInCurriculum } from "../learner.js";
import { classNameOf } from "./classes.js";
import { askForDate, askForTopics, idsOf, titleOf } from "./deadline-form.js";
import { detourButton } from "./detours.js";
import { goalRows, tintOf } from "./goal-parts.js";
import { openerRow, openLive } from "./openers.js";

const DAY = 86_400_000;

/** The nearest first. @param {Open} open */
export function deadlineRows(open) {
  const { overview, day } = state.learner;
  const others = day.curricula.filter((each) => !isInCurriculum(each.curriculum.curriculumId));
  return [{ curriculum: overview.curriculum, deadlines: overview.today.deadlines }, ...others]
    .flatMap(({ curriculum, deadlines }) =>
      deadlines.map((deadline) => ({ deadline, ...curriculum })),
    )
    .sort((one, other) => one.deadline.dueOn.localeCompare(other.deadline.dueOn))
    .map(({ deadline, curriculumId }) => deadlineRow(deadline, curriculumId, open));
}

export function addDeadlineRow() {
  return h("li", openerRow({ symbol: "plus", title: t("deadline_add") }, askForTopics));
}

/** @param {Cockpit.Deadline} deadline @param {string} curriculumId @param {Open} open */
function deadlineRow(deadline, curriculumId, open) {
  const [title, key] = [titleOf(deadline), keyOf(deadline)];
  async function openPlan() {
    await turnToCurriculum(curriculumId);
    await openLive(title, () => {
      const now = state.learner.overview.today.deadlines.find((each) => keyOf(each) === key);
      return now && plan(now, open);
    });
  }
  const detail = [countdown(deadline), originOf(deadline)].map(
    (line) => line && h("span.detail", line),
  );
  const row = openerRow({ symbol: "calendar", title, detail, key }, openPlan);
  return h("li.tinted", tint(curriculumId, deadline.goals[0]?.subjectNumber), row);
}

/** @param {Cockpit.Deadline} deadline */
function originOf({ classId }) {
  return classId && t("assigned_by", { name: classNameOf(classId) ?? "" });
}

/** @param {Cockpit.Deadline} deadline */
function keyOf(deadline) {
  return ["deadline", deadline.classId, ...idsOf(deadline)].join();
}

/** As in "4 days left, 2 today". @param {Cockpit.Deadline} deadline */
function countdown({ dueOn, status, today, todayOmitted }) {
  const days = (Date.parse(dueOn) - Date.parse(state.learner.day.day)) / DAY;
  const left = days > 0 ? t("days_left", { count: days }) : t(days ? "pace_overdue" : "due_today");
  const count = today.length + todayOmitted;
  if (status === "done") return days < 0 ? t("pace_done") : t("deadline_all_done", { left });
  return t(count ? "deadline_today" : "deadline_rests", { left, count });
}

/** @param {Cockpit.Deadline} deadline @param {Open} open */
function plan(deadline, open) {
  const { status, sentence, today, todayOmitted, later, rehearsalFrom, classId, outOfReach } =
    deadline;
  const [look, pace] = outOfReach ? ["behind", "out_of_reach"] : [status, status];
  const origin = classId && h("span.muted.small", originOf(deadline));
  const edit = button("quiet", t("deadline_change"), () => askForDate(deadline, change));
  return [
    h(".split.wrapping", h(`span.tag.pace.${look}`, t(`pace_${pace}`)), origin || edit),
    h("p.muted", sentence),
    h(
      "ol.plan.tinted",
      tintOf(deadline.goals[0]),
      planDay(t("today"), today, todayOmitted, open),
      later.map((each) => planDay(weekday(each.day), each.goals, each.omitted, open)),
      rehearsalFrom &&
        h("li", h("h3", weekday(rehearsalFrom)), h("p.muted", t("time_to_rehearse"))),
    ),
    status === "done" && h(".actions", rehearsals(deadline)),
  ];
}

/** @param {string} name @param {Cockpit.GoalSummary[]} goals @param {number} omitted @param {Open} open */
function planDay(name, goals, omitted, open) {
  const more = omitted > 0 && h("p.muted.small", t("and_more", { count: omitted }));
  return goals.length > 0 && h("li", h("h3", name), goalRows(goals, open), more);
}

/** @param {Cockpit.Deadline} deadline */
function rehearsals({ goals }) {
  const options = { style: "button.primary", isOneOfMany: true };
  const rehearsable = goals.filter(({ kind }) => ["topic", "tutor"].includes(kind));
  return rehearsable.map((goal) => detourButton("review", goal, options));
}
