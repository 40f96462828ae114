// Rows that the server sends a page at a time.
//
// A list outlives a redraw of the page. After a change it shows the rows that it has until the new
// ones are there, so nothing jumps.

import { attempt } from "../../shared/actions.js";
import { button } from "../../shared/controls.js";
import { h, keepingFocus, show } from "../../shared/dom.js";
import { outcomeOf } from "../../shared/requests.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";

/** @typedef {(row: Cockpit.GoalRow, index: number, all: Cockpit.GoalRow[]) => Child} DrawRow */

export class GoalList {
  #fetchPage;
  /** @type {Cockpit.GoalPage} */
  #page = null;
  #hasFailed = false;
  /** @type {Learner} */
  #loadedFor = null;
  #turn = 0;
  #draw = () => {};

  /**
   * `fetchPage(skip)` gives `{ rows, omitted }`.
   * @param {(skip: number) => Promise<Cockpit.GoalPage>} fetchPage
   */
  constructor(fetchPage) {
    this.#fetchPage = fetchPage;
  }

  /** @param {string} goalId */
  has(goalId) {
    return Boolean(this.#page?.rows.some((row) => row.goal.goalId === goalId));
  }

  /** Fetches as many rows as it had. */
  async load() {
    const least = this.#page?.rows.length ?? 0;
    const turn = ++this.#turn;
    this.#loadedFor = state.learner;
    const { value = this.#page, reason } = await outcomeOf(this.#fetch(least));
    if (turn === this.#turn) this.#take(value, Boolean(reason));
    if (reason) throw reason;
  }

  /**
   * `row` draws one row, and `caption` what stands above them all, given their number.
   * @param {DrawRow} row @param {(count: number) => Child} [caption]
   */
  view(row, caption) {
    const element = h(".goal-list");
    this.#draw = () => keepingFocus(element, () => show(element, this.#content(row, caption)));
    this.#draw();
    if (this.#loadedFor !== state.learner) attempt(() => this.load());
    return element;
  }

  /** @param {number} least @param {Cockpit.GoalRow[]} start @returns {Promise<Cockpit.GoalPage>} */
  async #fetch(least, start = []) {
    const page = await this.#fetchPage(start.length);
    const rows = [...start, ...page.rows];
    return rows.length < least && page.omitted ? this.#fetch(least, rows) : { ...page, rows };
  }

  /** @param {Cockpit.GoalPage} page @param {boolean} hasFailed */
  #take(page, hasFailed) {
    const isSame = JSON.stringify(page) === JSON.stringify(this.#page);
    if (isSame && hasFailed === this.#hasFailed) return;
    [this.#page, this.#hasFailed] = [page, hasFailed];
    this.#draw();
  }

  /** @param {DrawRow} row @param {(count: number) => Child} [caption] */
  #content(row, caption) {
    const retry = this.#hasFailed && button("button", t("load_goals_again"), () => this.load());
    if (!this.#page) return retry;
    const { rows, omitted } = this.#page;
    return [
      caption?.(rows.length + omitted),
      rows.length > 0 && h("ul.rows", rows.map(row)),
      retry || (omitted > 0 && button("quiet", t("show_more"), (element) => this.#more(element))),
    ];
  }

  /** @param {HTMLElement} button */
  async #more({ parentElement }) {
    const [turn, { rows }] = [this.#turn, this.#page];
    const page = await this.#fetch(0, rows);
    if (turn !== this.#turn) return;
    this.#take(page, false);
    parentElement.querySelector("ul").children[rows.length]?.querySelector("button").focus();
  }
}
