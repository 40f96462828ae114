// One goal, with all that can be done about it.

import { attempt } from "../../shared/actions.js";
import { externalLink, note } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h, prose } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change, state, subscribe } from "../../shared/state.js";
import { moment, opening, t } from "../../shared/texts.js";
import { call, listGoals } from "../api.js";
import { isInCurriculum } from "../learner.js";
import { heldNote } from "./exam-ways.js";
import { goalActions } from "./goal-actions.js";
import { GoalList } from "./goal-list.js";
import {
  beads,
  goalRow,
  goalRows,
  kindTag,
  masteredLine,
  openFoundations,
  statusOf,
  tintOf,
} from "./goal-parts.js";
import { assumptionNotes, attemptList } from "./knowing.js";
import { deckCounts } from "./portion.js";

/** @typedef {{ goalId: string, parts: GoalList, detail?: Cockpit.GoalDetail }} GoalPage */

const LISTED_REQUIREMENTS = 5;

/**
 * Each goal that is opened from the dialog is a further page of it, with a way back.
 * @param {string} firstId
 */
export async function openGoal(firstId) {
  const { curriculumId } = state.learner.overview.curriculum;
  let turn = 0;
  /** @type {Action} */
  let unsubscribe = null;
  /** @type {GoalPage} */
  let shown;
  /** @type {Promise<void>} */
  let following;
  const dialog = openDialog(() => unsubscribe?.());
  /** @param {GoalPage} page @param {RequestOptions} [options] */
  async function draw(page, options) {
    const mine = ++turn;
    const detail = await load(page, curriculumId, options);
    page.detail = detail;
    if (mine !== turn) return;
    shown = page;
    const parts = content(detail, page.parts, goTo, writerOf(page));
    dialog.fill(detail.goal.title, h(".stack.tinted", tintOf(detail.goal), parts));
  }
  /** @param {string} goalId */
  function goTo(goalId) {
    const page = { goalId, parts: new GoalList((skip) => listGoals({ topicId: goalId, skip })) };
    return dialog.visit(() => draw(page));
  }
  async function follow() {
    if (!isInCurriculum(curriculumId)) return dialog.close();
    await draw(shown, { lasting: true }).catch((error) => {
      if (!["not_found", "conflict"].includes(error.code)) throw error;
      dialog.close();
    });
  }
  /**
   * Gives `write(request, isDone)`. That is `change`, with the reloaded goal for `isDone`.
   * @param {GoalPage} page @returns {Write}
   */
  function writerOf(page) {
    // The action waits until the dialog has been redrawn. A later redraw would remove the action's
    // error message, or put a new button under a second tap.
    return (request, isDone) =>
      change(request, async () => {
        await following;
        return isInCurriculum(curriculumId) && isDone(page.detail);
      }).finally(() => following);
  }
  await goTo(firstId);
  unsubscribe = subscribe(() => (following = attempt(follow)));
}

/** @param {GoalPage} goalPage @param {string} curriculumId @param {RequestOptions} options */
async function load({ goalId, parts }, curriculumId, options) {
  const detail = await call("getGoal", { goalId, curriculumId }, options);
  if (detail.goal.progress) await parts.load();
  return detail;
}

/**
 * @param {Cockpit.GoalDetail} detail @param {GoalList} parts @param {Open} goTo
 * @param {Write} write
 */
function content(detail, parts, goTo, write) {
  const { goal, topics, picture, exam, deck, links } = detail;
  return [
    topics.length > 0 &&
      h(
        "p.eyebrow",
        topics
          .slice(-3)
          .map((topic) => topic.title)
          .join(" › "),
      ),
    h(".actions", standing(goal), kindTag(goal)),
    prose(detail.descriptionHtml),
    goalActions(detail, write),
    assumptionNotes(detail, write),
    remarks(detail),
    detail.attempts && section(t("attempts"), attemptList(detail.attempts)),
    deck && deckCounts(deck),
    detail.lock && lock(detail.lock, goTo),
    ["active", "available"].includes(goal.status) && openFoundations(detail.foundations, goTo),
    goal.progress &&
      section(
        t("topic_parts"),
        parts.view((row) => h("li", goalRow(row.goal, goTo))),
      ),
    picture &&
      h("img.picture", {
        src: picture.url,
        alt: picture.altText,
        onerror: (e) => e.target.remove(),
      }),
    exam &&
      h("section.task", h("h3", t("exam_task", { count: exam.maxPoints })), prose(exam.taskHtml)),
    links.length > 0 && section(t("links"), h("ul.stack.tight", links.map(link))),
  ];
}

/** @param {Cockpit.GoalSummary} goal */
function standing(goal) {
  const [{ progress }, status] = [goal, statusOf(goal)];
  if (progress) {
    return h(".stack.tight.grow", beads(goal), h("p.muted.small", masteredLine(progress)));
  }
  return h("span.status", h(`span.mark.${status}`, icon(status)), t(`status_${status}`));
}

/** @param {Cockpit.GoalDetail} goalDetail */
function remarks({ goal, masteredAt, imported, returnAt, setback }) {
  return [
    setback?.note && note("plain", t("coach_note", { note: setback.note })),
    masteredAt &&
      !goal.assumed &&
      h(
        "p.muted.small",
        t(imported ? "mastered_imported" : "mastered_at", { time: moment(masteredAt) }),
      ),
    returnAt &&
      (goal.kind === "exam"
        ? heldNote(returnAt)
        : note("plain", t("cards_return", { time: opening(returnAt) }))),
    goal.status === "outside" && !goal.progress && note("plain", t("outside_text")),
  ];
}

/** @param {Child} title @param {...Child} children */
function section(title, ...children) {
  return h("section.stack.tight", h("h3", title), children);
}

/** @param {Cockpit.Lock} lock @param {Open} goTo */
function lock({ required, startWith }, goTo) {
  const [first, rest] = [
    required.slice(0, LISTED_REQUIREMENTS),
    required.slice(LISTED_REQUIREMENTS),
  ];
  const more = h(
    "details",
    h("summary", t("and_more", { count: rest.length })),
    goalRows(rest, goTo),
  );
  const isListed = first.some((goal) => goal.goalId === startWith?.goalId);
  return [
    section(t("waits_for"), goalRows(first, goTo), rest.length > 0 && more),
    startWith && !isListed && section(t("start_with"), goalRows([startWith], goTo)),
  ];
}

/** @param {Cockpit.Link} link */
function link({ title, url }) {
  return h("li", externalLink("", url, title));
}
