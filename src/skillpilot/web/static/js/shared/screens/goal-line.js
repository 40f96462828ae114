// The start of a goal's description, for the learner's page and the teacher's.

import { h } from "../dom.js";

/**
 * Many goals may share a title, and then only the description tells them apart.
 * @param {Partial<Cockpit.GoalSummary> | Classroom.CourseEntry} goal
 */
export function goalLine({ title, line }) {
  return line && line !== title && h("span.muted.small.goal-line", { dir: "auto" }, line);
}
