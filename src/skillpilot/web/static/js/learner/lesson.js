// The exercises of one goal, or of a placement or a rehearsal, up to their outcome.

import { retried } from "../shared/client.js";
import { ExerciseView } from "../shared/exercise.js";
import { outcomeOf, Problem } from "../shared/requests.js";
import { redraw, refresh } from "../shared/state.js";
import { call } from "./api.js";

export class Lesson {
  /** The goal or topic that the lesson is about. @type {Cockpit.GoalDetail} */
  detail = null;
  /** It stays null for cards and exams. @type {Cockpit.NextExercise} */
  given = null;
  /** @type {ExerciseView} */
  view = null;
  /** Set once the lesson is over. @type {Partial<Cockpit.ExerciseProgress>} */
  outcome = null;
  /** Why the lesson could not begin. @type {string} */
  failure = null;
  /** What the exercise in hand has brought about. @type {Cockpit.ExerciseProgress} */
  #decided = null;
  #about;
  #explain;

  /**
   * @param {Cockpit.GoalInCurriculum} about @param {(wish: Wish) => Child} explain
   */
  constructor(about, explain) {
    this.#about = about;
    this.#explain = explain;
  }

  async begin() {
    try {
      const detail = await this.#loadDetail();
      if (["tutor", "topic"].includes(detail.goal.kind)) await this.#deal(detail);
      [this.detail, this.failure] = [detail, null];
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "unknown_learner") throw error;
      this.failure = error.message;
    }
    this.#arrive();
  }

  /** The learner's own word, where no exercise can be asked. @param {boolean} knows */
  async judge(knows) {
    const body = { ...this.#about, goalId: this.given.goal.goalId };
    if (this.given.purpose !== "learn")
      this.#note(await call("judgeGoal", { body: { ...body, knows } }));
    else await call("assumeKnown", { body }).then(() => (this.outcome = { reached: "assumed" }));
    await this.#goOn();
  }

  async #goOn() {
    const decided = this.#decided;
    if (decided && !decided.ended?.goesOn) this.outcome = decided;
    if (!this.outcome) await this.#deal(this.detail);
    if (this.outcome) [, this.detail] = await Promise.all([refresh(), this.#loadDetail()]);
    this.#arrive();
  }

  /**
   * A chat, or a request whose reply was lost, may have ended what this lesson was for.
   * @param {Cockpit.GoalDetail} detail
   */
  async #deal({ goal }) {
    const { value: given, reason } = await outcomeOf(call("nextExercise", { body: this.#about }));
    const isOver = goal.kind === "topic" && ["conflict", "not_found"].includes(reason?.code);
    if (reason && !isOver) throw reason;
    if (isOver || (this.given && given.purpose !== this.given.purpose)) return (this.outcome = {});
    [this.given, this.#decided] = [given, null];
    this.view = given.exercise && this.#viewOf(given);
  }

  /** @param {Cockpit.NextExercise} given */
  #viewOf(given) {
    const { goal, exercise } = given;
    const body = { ...this.#about, goalId: goal.goalId, exerciseId: exercise.exerciseId };
    /** @template {{ progress: Cockpit.ExerciseProgress }} Reply @param {Reply} reply */
    const noted = (reply) => (this.#note(reply.progress), reply);
    /** @param {string} answer @param {string} answerId */
    const send = (answer, answerId) =>
      call("answerExercise", { body: { ...body, answer, answerId } });
    return new ExerciseView(given, {
      preview: (answer) => call("previewAnswer", { body: { answer } }),
      answer: (answer) => retried([body, answer], (id) => send(answer, id)).then(noted),
      hint: (number) => call("takeHint", { body: { ...body, number } }).then(noted),
      solution: () => call("showSolution", { body }).then(noted),
      flag: async (isFlagged) =>
        this.#note(await call("flagExercise", { body: { ...body, isFlagged } })),
      goOn: () => this.#goOn(),
      explain: () => this.#explain({ ...goal, ...body }),
    });
  }

  /** @param {Cockpit.ExerciseProgress} progress */
  #note(progress) {
    if (this.given.run && !this.#decided) this.given.run = progress.run;
    if (progress.reached || progress.ended) this.#decided = progress;
    redraw();
  }

  #loadDetail() {
    return call("getGoal", this.#about);
  }

  #arrive() {
    redraw();
    scrollTo(0, 0);
    if (this.view && !this.outcome) this.view.focus();
    else document.querySelector("main h1")?.focus();
  }
}
