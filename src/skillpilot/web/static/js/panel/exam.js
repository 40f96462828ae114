// The exam in hand, up to its receipt.

import { ExamView } from "../shared/exam.js";
import { Dropped } from "../shared/requests.js";
import { t } from "../shared/texts.js";
import { announce, coachButton, jobTop, present, turnToCoach } from "./frame.js";
import { kept } from "./host.js";
import { withPictures } from "./pictures.js";
import { chatName, load, MovedOn, writer } from "./server.js";

/** @param {Cockpit.Panel} panel @param {Action} leave */
export async function sit({ exam, reference }, leave) {
  const sitting = `${chatName()} ${exam.goalId} ${exam.nextNumber}`;
  /** @param {Cockpit.Panel} now */
  const isSame = (now) => now.exam?.goalId === exam.goalId;
  const write = writer(reference, {}, (now) =>
    isSame(now) && now.exam.nextNumber === exam.nextNumber ? now.reference : null,
  );

  /** What was typed stays in sight, whatever has become of the exam. @param {Error} error @returns {Promise<never>} */
  async function catchUp(error) {
    if (!(error instanceof MovedOn)) throw error;
    const now = await load();
    view.update(isSame(now) && !now.exam.canHandIn ? now.exam : { ...exam, canHandIn: false });
    announce(t("panel_exam_moved_on"));
    throw new Dropped();
  }

  const view = new ExamView(await withPictures(exam), {
    draft: kept.get(sitting),
    edited: (draft) => kept.set(sitting, draft),
    async handIn(answer) {
      const deed = answer === null ? { action: "on_paper" } : { action: "hand_in", answer };
      const { handIn } = await write(deed).catch(catchUp);
      turnToCoach("handed_in");
      return handIn;
    },
    onward: () => coachButton("button.primary", "handed_in", t("panel_have_it_marked")),
  });
  present(jobTop(exam.title, leave), view.element);
}
