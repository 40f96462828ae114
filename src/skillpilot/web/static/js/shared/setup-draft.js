// Answers that are not saved yet. The server says which questions follow from them.

/** The page after the last question. Every other page is named by its question's id. */
export const FINISH = "finish";

/** @template {Questions} Form */
export class Draft {
  /** @type {Map<string, string[]>} */
  #answers = new Map();
  /** @type {string} */
  #page;
  #askServer;
  /**
   * The rows that are picked on the present page, which may be drawn anew at any time.
   * @type {string[]}
   */
  picked;
  /** Whether to skip questions that have a valid answer, for someone who is changing only one. */
  skipsAnswered = false;

  /**
   * `askServer` gives the form for some answers. A draft that `isBrief` takes one tap a question,
   * and leaves those that only narrow the course unanswered, for its last page to offer.
   * @param {string} curriculumId @param {Form} form
   * @param {(draft: Cockpit.SetupDraft) => Promise<Form>} askServer
   */
  constructor(curriculumId, form, askServer, { isBrief = false } = {}) {
    this.isBrief = isBrief;
    this.#askServer = askServer;
    this.curriculumId = curriculumId;
    this.stored = new Set(form?.questions.filter((q) => q.isAnswered).map((q) => q.questionId));
    this.form = form;
  }

  /**
   * Changes nothing if the request fails, or the learner has gone on before the reply.
   * @param {Map<string, string[]>} answers
   */
  async preview(answers = this.#answers) {
    const [before, page] = [this.#answers, this.#page];
    const form = await this.#askServer(this.#body(answers));
    if (before !== this.#answers || page !== this.#page) return false;
    [this.#answers, this.form] = [answers, form];
    return true;
  }

  /** @param {Cockpit.FormQuestion} formQuestion @param {string[]} values @returns {Promise<boolean>} */
  async answer({ questionId }, values) {
    if (!(await this.preview(new Map(this.#answers).set(questionId, values)))) return false;
    const next = this.form.questions.find((each) => each.isOpen);
    return next && this.#passesOver(next) ? this.answer(next, []) : true;
  }

  /** @param {Cockpit.FormQuestion} formQuestion */
  #passesOver({ minimum, maximum, values }) {
    return this.isBrief && minimum === 0 && maximum === 1 && !values.length;
  }

  /** @param {Cockpit.FormQuestion} formQuestion */
  withdraw({ questionId }) {
    return this.preview(new Map([...this.#answers].filter(([id]) => id !== questionId)));
  }

  /** The answers that the learner sees, whatever a chat has stored since. */
  get shown() {
    return this.#body(new Map(this.form.questions.map((each) => [each.questionId, each.values])));
  }

  /**
   * The questions that were really answered. That leaves out optional filters that nobody has set.
   */
  get answered() {
    /** @param {string} id */
    const isGiven = (id) => this.#answers.has(id) || this.stored.has(id);
    return this.form.questions.filter((each) => !each.isOpen && isGiven(each.questionId));
  }

  /** @param {string} page */
  question(page) {
    return this.form.questions.find((each) => each.questionId === page);
  }

  /**
   * Returns the page to show: the wanted one, unless it is gone or lies beyond an open question.
   * @param {string} wanted
   */
  turnTo(wanted) {
    const page = this.#reachable(wanted);
    if (page !== this.#page) [this.#page, this.picked] = [page, undefined];
    return page;
  }

  /** @param {string} page */
  after(page) {
    const next = this.form.questions
      .slice(this.#position(page) + 1)
      .find((each) => !this.#passesOver(each));
    return this.#reachable(this.skipsAnswered ? FINISH : next?.questionId);
  }

  /** @param {string} page */
  before(page) {
    /** @param {Cockpit.FormQuestion} each */
    const earlier = (each) =>
      page === FINISH || this.#position(each.questionId) < this.#position(page);
    return this.answered.filter((each) => !this.#passesOver(each)).findLast(earlier)?.questionId;
  }

  /** @param {string} page */
  #reachable(page) {
    const found = this.form.questions.find((each) => each.isOpen || each.questionId === page);
    return found?.questionId ?? FINISH;
  }

  /** @param {string} page */
  #position(page) {
    return this.form.questions.findIndex((each) => each.questionId === page);
  }

  /** @param {Map<string, string[]>} answers */
  #body(answers) {
    return {
      curriculumId: this.curriculumId,
      answers: [...answers].map(([questionId, values]) => ({ questionId, values })),
    };
  }
}
