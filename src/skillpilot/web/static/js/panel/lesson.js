// The exercises of the goal in hand, up to their outcome.

import { button } from "../shared/controls.js";
import { h, show } from "../shared/dom.js";
import { ExerciseView, lessonProgress, lessonRemark } from "../shared/exercise.js";
import { outcomeBanner } from "../shared/progress.js";
import { t } from "../shared/texts.js";
import { coachButton, jobTop, present, turnToCoach } from "./frame.js";
import { withPictures } from "./pictures.js";
import { load, writer } from "./server.js";

/**
 * `leave` shows the moment, from the reply that it is given or from a new one.
 * @param {Cockpit.Panel} panel @param {(panel?: Cockpit.Panel) => unknown} leave
 */
export async function exercise({ goal, lesson, reference }, leave) {
  const given = await withPictures(lesson);
  const { exerciseId } = given.exercise;
  /** @param {Cockpit.Panel} panel */
  const goesOn = ({ lesson: now }) =>
    now?.exercise && now.goal.goalId === given.goal.goalId && now.purpose === given.purpose;
  /** What this exercise has brought about. @type {Cockpit.ExerciseProgress} */
  let decided;
  let isFlagged = false;
  const write = writer(reference, { about: exerciseId }, (now, old) => {
    if (goesOn(now) && now.lesson.exercise.exerciseId === exerciseId) return now.reference;
    // It has left the present by the learner's own step here, and they may still want its solution.
    return decided || isFlagged ? old : null;
  });
  const track = h(".grow", lessonProgress(given));

  /** @param {import("./server.js").Deed} deed */
  async function act(deed) {
    const reply = await withPictures(await write(deed));
    const progress = reply.flagged ?? (reply.marked ?? reply.hints ?? reply.shown).progress;
    if (reply.flagged) isFlagged = deed.action === "flag";
    if (given.run && !decided) show(track, lessonProgress({ ...given, run: progress.run }));
    if (progress.reached || progress.ended) decided = progress;
    return reply;
  }

  async function goOn() {
    if (decided && !decided.ended?.goesOn) return finish(decided, goal.series ?? given.goal, leave);
    const now = await load();
    if (goesOn(now)) return exercise(now, leave);
    await leave(now);
    if (now.goal && !now.lesson?.exercise && !now.exam) turnToCoach("done");
  }

  const view = new ExerciseView(given, {
    preview: async (about) => (await load({ show: "reading", about })).reading,
    answer: async (answer) => (await act({ action: "answer", answer })).marked,
    hint: async (hint) => (await act({ action: "hint", hint })).hints,
    solution: async () => (await act({ action: "solution" })).shown,
    flag: (isFaulty) => act({ action: isFaulty ? "flag" : "unflag" }),
    goOn,
    explain: () => coachButton("quiet", "missed", t("panel_explain")),
  });
  const top = jobTop(given.goal.title, () => leave(), track);
  present(top, (given.message || !given.run?.length) && lessonRemark(given), view.element);
  view.focus();
}

/** @param {Cockpit.ExerciseProgress} outcome @param {Cockpit.GoalSummary} goal @param {Action} leave */
function finish(outcome, goal, leave) {
  const onward = button("button", t("next_goal"), () => leave());
  present(outcomeBanner(outcome, goal), h(".actions", coachButton("button.primary"), onward));
}
