// What the moment needs: a choice, the goal in hand, or its task.

import { button, heading, note } from "../shared/controls.js";
import { h, moveFocus } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { meter } from "../shared/progress.js";
import { t } from "../shared/texts.js";
import { practise } from "./cards.js";
import { sit } from "./exam.js";
import { present, turnToCoach } from "./frame.js";
import { exercise } from "./lesson.js";
import { goalPicture } from "./pictures.js";
import { load, writer } from "./server.js";

const FIRST_OPTIONS = 4;

/**
 * A check, a review or a placement begins with its exercise, and a lesson with the coach.
 * @param {Cockpit.Panel} [panel] @returns {Promise<void>}
 */
export async function showMoment(panel) {
  panel ??= await load();
  const { lesson, exam } = panel;
  if (exam) return sit(panel, () => leave());
  return lesson?.exercise && lesson.purpose !== "learn" ? exercise(panel, leave) : overview(panel);
}

/** @param {Cockpit.Panel} [panel] It is given when a job has come to its end by itself. */
async function leave(panel) {
  return panel ? showMoment(panel) : overview(await load());
}

/** @param {Cockpit.Panel} panel @param {number} most */
async function overview(panel, most = FIRST_OPTIONS) {
  const { goal, question, lesson, exam, progress, cardsUp } = panel;
  const showAll = async () => {
    await overview(panel, Infinity);
    moveFocus(document.querySelector(`.choice:nth-child(${most + 1})`));
  };
  const jobs = [
    exam && button("button.primary", t("panel_open_exam"), () => showMoment()),
    lesson?.exercise &&
      button("button.primary", t("start_exercises"), async () => begin(await load())),
    cardsUp &&
      button("button", [icon("cards"), t("panel_cards", { count: cardsUp })], () =>
        practise(() => leave()),
      ),
  ].filter(Boolean);
  present(
    question && choices(question, most, showAll),
    goal && (await goalInHand(goal)),
    goal && progress && scopeProgress(progress),
    lesson?.returnOn && !lesson.exercise && note("plain", lesson.message),
    jobs.length > 0 && h(".actions", jobs),
  );
}

/** @param {Cockpit.Panel} panel */
function begin(panel) {
  return panel.lesson?.exercise ? exercise(panel, leave) : showMoment(panel);
}

/** @param {Cockpit.PanelGoal} goal */
async function goalInHand({ summary, topic, picture }) {
  const title = h("", topic && h("p.eyebrow", topic), heading(summary.title));
  return [title, await goalPicture(picture)];
}

/** @param {Cockpit.Count} count */
function scopeProgress(count) {
  const { mastered, total, assumed } = count;
  const words = [
    t("panel_progress", { mastered, total }),
    assumed && t("assumed_share", { count: assumed }),
  ];
  return h(".stack.tight", meter(count), h("p.muted.small", words.filter(Boolean).join(" · ")));
}

/** @param {Cockpit.PanelQuestion} question @param {number} most @param {Action} showAll */
function choices({ title, chosen, options }, most, showAll) {
  const answers = options.filter((each) => !each.endsQuestion);
  const count = answers.length > most + 1 ? answers.length - most : 0;
  const ending = options.filter((each) => each.endsQuestion);
  return [
    heading(title),
    chosen && h("p.muted.small", t("chosen_before", { labels: chosen.join(", ") })),
    h(".choices", answers.slice(0, answers.length - count).map(option)),
    count > 0 && button("quiet", t("panel_more", { count }), showAll),
    ending.map((each) => button("button.primary", each.label, chooser(each))),
  ];
}

/** @param {Cockpit.PanelOption} offered */
function option(offered) {
  const { label, description } = offered;
  const words = h(
    "span.grow",
    h("strong.detail", label),
    description && h("span.muted.small.line", description),
  );
  return button("choice", [words, icon("chevron")], chooser(offered));
}

/** @param {Cockpit.PanelOption} option */
function chooser({ id, reference }) {
  const write = writer(
    reference,
    {},
    (now) => now.question?.options.find((o) => o.id === id)?.reference,
  );
  return async () => {
    const now = await write({ action: "choose" });
    await showMoment(now);
    if (!now.question) turnToCoach("chosen");
  };
}
