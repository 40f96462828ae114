// One goal, with all that can be done about it.

import { attempt } from "../../shared/actions.js";
import { button, confirmThen, externalLink, note, openDialog } from "../../shared/controls.js";
import { h, prose } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change, state, subscribe } from "../../shared/state.js";
import { moment, opening, t } from "../../shared/texts.js";
import { call, listGoals } from "../api.js";
import { isInCurriculum } from "../learner.js";
import { deadlineButton } from "./deadlines.js";
import { detourButton } from "./detours.js";
import { GoalList } from "./goal-list.js";
import {
  assumedShare,
  goalRow,
  goalRows,
  kindTag,
  meter,
  openFoundations,
  statusOf,
} from "./goal-parts.js";
import { assumptionNotes, attemptList, knowingActions } from "./knowing.js";
import { startButton } from "./launch.js";
import { deckCounts, practiceLink } from "./portion.js";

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
    dialog.fill(detail.goal.title, content(detail, page.parts, goTo, writerOf(page)));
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
  const detail = await call("getGoal", { goalId, curriculumId, omit: "waitsFor" }, options);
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
        "p.muted.small",
        topics
          .slice(-3)
          .map((topic) => topic.title)
          .join(" › "),
      ),
    h(".actions", standing(goal), kindTag(goal)),
    prose(detail.descriptionHtml),
    h(".actions", actions(detail, write), steering(detail, write)),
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
    const counts = [
      t("mastered_of", { mastered: progress.mastered, total: progress.total }),
      assumedShare(progress),
    ];
    return [meter(progress), counts.filter(Boolean).join(", ")];
  }
  return h("span.status", h(`span.mark.${status}`, icon(status)), t(`status_${status}`));
}

/** @param {Cockpit.GoalDetail} goalDetail */
function remarks({ goal, masteredAt, imported, returnAt }) {
  return [
    masteredAt &&
      !goal.assumed &&
      h(
        "p.muted.small",
        t(imported ? "mastered_imported" : "mastered_at", { time: moment(masteredAt) }),
      ),
    returnAt && note("plain", t("cards_return", { time: opening(returnAt) })),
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

/** @param {Cockpit.GoalDetail} goalDetail @param {Write} write */
function actions({ goal, deck, curriculumId }, write) {
  const { goalId, kind, status } = goal;
  if (kind === "topic") return scopeActions(goal, curriculumId, write);
  const activate = () =>
    write(
      call("setActiveGoal", { body: { curriculumId, goalId } }),
      (now) => now.goal.status === "active",
    );
  return [
    ["active", "available"].includes(status) &&
      startButton(t(`start_${kind}`), { ...goal, curriculumId }),
    status === "available" && button("button", t("activate"), activate),
    deck && practiceLink(deck, "button"),
    status === "outside" && scopeActions(goal, curriculumId, write),
    statusOf(goal) === "mastered" &&
      button("button", t("undo"), () => askToUndo(goal, curriculumId, write)),
  ];
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function steering(detail, write) {
  // An assumed goal could also be reviewed, which would be a second button for the same test.
  const all = /** @type {Wish["purpose"][]} */ (detail.purposes ?? []);
  const purposes = detail.goal.kind === "topic" ? all : all.slice(0, 1);
  return [
    purposes.map((purpose) => detourButton(purpose, detail.goal)),
    knowingActions(detail, write),
    deadlineButton(detail.goal, write),
  ];
}

/** @param {Cockpit.GoalSummary} goalSummary @param {string} curriculumId @param {Write} write */
function askToUndo({ goalId, title }, curriculumId, write) {
  const undo = () =>
    write(
      call("undoMastery", { body: { curriculumId, goalId } }),
      (now) => now.goal.status !== "mastered",
    );
  const curriculum = state.learner.overview.curriculum.title;
  confirmThen("undo", undo, { values: { title, curriculum } });
}

/** @param {Cockpit.GoalSummary} goalSummary @param {string} curriculumId @param {Write} write */
function scopeActions({ goalId, kind, status }, curriculumId, write) {
  const scope = () => state.learner.overview.scope.map((each) => each.goalId);
  const isScope = () => scope().length === 1 && scope()[0] === goalId;
  /** @param {Cockpit.GoalDetail} now */
  const isInside = (now) => now.goal.status !== "outside";
  /** @param {string[]} goalIds @param {Parameters<Write>[1]} isDone */
  const set = (goalIds, isDone) => () =>
    write(call("setScope", { body: { curriculumId, goalIds } }), isDone);
  if (isScope()) return note("plain", t("is_scope"));
  return [
    kind === "topic" && button("button.primary", t("scope_set"), set([goalId], isScope)),
    status === "outside" && button("button", t("scope_add"), set([...scope(), goalId], isInside)),
  ];
}
