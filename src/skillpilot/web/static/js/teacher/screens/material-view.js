// A teacher's material as a pupil sees it, one topic or goal at a time.

import { button } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h, prose } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { list, quoted } from "../../shared/screens/lists.js";
import { call } from "../api.js";

/** @param {Classroom.Material} material */
export function viewMaterial({ curriculumId }) {
  const dialog = openDialog();
  /** @param {string} [topicId] @param {number} [page] */
  const open = (topicId, page) =>
    dialog.visit(async () => {
      const view = await call("viewMaterial", { curriculumId, topicId, page: page?.toString() });
      dialog.fill(view.opened.topic.title, content(view), parts(view.opened, open));
    });
  return open();
}

/** @param {Classroom.MaterialView} materialView */
function content({ descriptionHtml, requires, taskHtml, cards, exercisesHtml }) {
  /** @param {string} key @param {Child} child */
  const part = (key, child) => h("section.stack.tight", h("h3", t(key)), child);
  /** @param {Classroom.ViewedCard} card */
  const card = ({ frontHtml, backHtml }) => h("li.padded", prose(frontHtml), prose(backHtml));
  /** @param {Classroom.CourseEntry} entry */
  const required = ({ title }) => h("li", quoted(title));
  return [
    h("p.muted.small", t("view_hint")),
    descriptionHtml && prose(descriptionHtml),
    requires.length > 0 && part("view_requires", list("bulleted.close", requires, required)),
    taskHtml && prose(taskHtml),
    cards.length > 0 && part("part_memory", list("rows.both-sides", cards, card)),
    exercisesHtml.length > 0 &&
      part(
        "view_exercises",
        list("rows", exercisesHtml, (html) => h("li.padded", prose(html))),
      ),
  ];
}

/**
 * @param {Classroom.OpenedTopic} openedTopic
 * @param {(topicId: string, page?: number) => unknown} open
 */
function parts({ topic, parts, page, pages }, open) {
  /** @param {Classroom.CourseEntry} entry */
  const row = ({ goalId, title, kind, goals }) => {
    const what = kind === "topic" ? t("goals", { count: goals }) : t(`part_${kind}`);
    return choice(quoted(title), what, () => open(goalId));
  };
  return [
    topic.kind === "topic" && list("choices", parts, row),
    page < pages && button("button", t("page_next"), () => open(topic.goalId, page + 1)),
  ];
}
