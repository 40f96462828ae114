// The exam in hand, up to its receipt.

import { h } from "../shared/dom.js";
import { answerText, ExamView } from "../shared/exam.js";
import { Dropped, Problem } from "../shared/requests.js";
import { t } from "../shared/texts.js";
import { announce, coachButton, jobTop, present, turnToCoach } from "./frame.js";
import { kept } from "./host.js";
import { goalPicture, withPictures } from "./pictures.js";
import { chatName, load, MovedOn, writer } from "./server.js";

/** @param {Cockpit.Panel} panel @param {Action} leave */
export async function sit({ goal, exam, reference }, leave) {
  /** @type {import("./server.js").Look} */
  const look = { show: "exam", about: exam.goalId };
  const write = writer(reference, look, (now) =>
    identity(now.exam) === identity(exam) ? now.reference : null,
  );

  /** What was typed stays in sight, whatever has become of the exam. @param {Problem} error @returns {Promise<never>} */
  async function catchUp(error) {
    if (error.code === "SESSION_REQUIRED")
      throw new Problem(`${error.message} ${t("panel_copy_answer")}`);
    if (!(error instanceof MovedOn)) throw error;
    await sit({ goal, ...(await load(look)) }, leave);
    announce(error.message || t("panel_exam_moved_on"));
    throw new Dropped();
  }

  const picture = await goalPicture(goal?.picture);
  const view = new ExamView(await withPictures(exam), {
    draft: drafts().texts?.[exam.goalId],
    edited: (draft) => keepDraft(exam.goalId, draft),
    async handIn(answer) {
      const deed = answer === null ? { action: "on_paper" } : { action: "hand_in", answer };
      const { handIn } = await write(deed).catch(catchUp);
      turnToCoach("handed_in");
      return handIn;
    },
    onward: () => coachButton("button.primary", "handed_in", t("panel_have_it_marked")),
  });
  present(jobTop(exam.title, leave), picture, view.element);
}

/** What the learner has agreed to hand in for. @param {Cockpit.Exam} exam */
function identity({ title, nextNumber, isRetake }) {
  return JSON.stringify([title, nextNumber, isRetake]);
}

/** For a panel that cannot reach the server, as when its session has ended in mid-exam. */
export function showDrafts() {
  const { label, texts = {} } = drafts();
  const shown = Object.values(texts).map((e) => h("details", h("summary", label), answerText(e)));
  if (shown.length) present(shown);
}

/**
 * This chat's, by exam. They have their label with them, since all other texts come from the server.
 * @returns {{ label?: string, texts?: Record<string, string> }}
 */
function drafts() {
  return JSON.parse(kept.get(`drafts ${chatName()}`) || "{}");
}

/** @param {string} goalId @param {string} text */
function keepDraft(goalId, text) {
  const texts = { ...drafts().texts, [goalId]: text || undefined };
  kept.set(`drafts ${chatName()}`, JSON.stringify({ label: t("exam_not_sent"), texts }));
}
