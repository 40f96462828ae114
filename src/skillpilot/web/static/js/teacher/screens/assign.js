// The dialog that assigns topics: which ones, and then for when, with what the class lacks for them.

import { attempt, toast } from "../../shared/actions.js";
import { button, checkbox, field, form, note, submit } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { list, omitted, quoted } from "../../shared/screens/lists.js";
import { bar, Picks } from "../../shared/screens/setup-form.js";
import { call } from "../api.js";
import { otherKinds } from "./tallies.js";

const MAX_TOPICS = 50;
const MAX_YEARS = 3;
const TYPING_PAUSE = 250;

/**
 * With `topics`, it begins at the date.
 * @param {string} classId @param {string} today @param {Classroom.CourseEntry[]} topics
 */
export function assignTopics(classId, today, topics = []) {
  /** @param {Classroom.AssignmentChoice} choice */
  const save = (choice) => call("addAssignment", { classId, body: choice });
  return new AssignmentForm(classId, today, { topics }, save).open();
}

/** @param {string} classId @param {string} today @param {Classroom.Assignment} assignment */
export function changeAssignment(classId, today, assignment) {
  /** @param {Classroom.AssignmentChoice} choice */
  const save = (choice) =>
    call("changeAssignment", { classId, assignmentId: assignment.assignmentId, body: choice });
  return new AssignmentForm(classId, today, assignment, save).open();
}

/** @param {Classroom.MissingFoundations} missingFoundations */
export function foundationsWarning({ pupils, foundations, omitted: more }) {
  /** @param {Classroom.Foundation} foundation */
  const row = ({ goal, lacking, assumed, imported }) => {
    const counts = [t("lacking", { lacking, pupils }), ...otherKinds({ assumed, imported })];
    return h("li", quoted(goal.title), pupils > 0 && ` (${counts.join(" · ")})`);
  };
  return (
    foundations.length > 0 &&
    note(
      "caution",
      h("p", h("strong", t(pupils ? "foundations_lacking" : "foundations_needed"))),
      list("bulleted.close", foundations, row),
      omitted(more),
      h("p", t("foundations_hint")),
    )
  );
}

class AssignmentForm {
  #dialog = openDialog();
  #titles = new Map();

  /**
   * @param {string} classId @param {string} today @param {Partial<Classroom.Assignment>} assignment
   * @param {(choice: Classroom.AssignmentChoice) => Promise<unknown>} save
   */
  constructor(classId, today, { topics, dueDate, needsChecks = false }, save) {
    this.classId = classId;
    this.today = today;
    this.dueDate = dueDate;
    this.needsChecks = needsChecks;
    /** An overdue assignment may keep its own date. */
    this.earliest = dueDate && dueDate < today ? dueDate : today;
    this.save = save;
    this.picks = new Picks(this.#noteTitles(topics), 1, MAX_TOPICS);
  }

  open() {
    return this.picks.values.length ? this.#askForDate() : this.#browse();
  }

  /** @param {Classroom.CourseEntry[]} entries */
  #noteTitles(entries) {
    for (const { goalId, title } of entries) this.#titles.set(goalId, title);
    return entries.map(({ goalId }) => goalId);
  }

  /** @param {string} [topicId] @param {number} [page] */
  #browse(topicId, page) {
    return this.#dialog.visit(async () => {
      const opened = await call("openTopic", {
        classId: this.classId,
        topicId,
        page: page?.toString(),
      });
      this.#noteTitles([opened.topic, ...opened.parts]);
      this.#dialog.fill(t("assign_which"), this.#topicPage(opened));
    });
  }

  /** @param {Classroom.OpenedTopic} openedTopic */
  #topicPage({ topic, parts, page, pages }) {
    const status = h("p.muted.small.tally", { role: "status" });
    this.picks.watch(({ length: count }) =>
      show(status, t(count < MAX_TOPICS ? "chosen_count" : "chosen_most", { count })),
    );
    const size = t("goals", { count: topic.goals });
    const whole = this.picks.row(topic.goalId, t("all_of", { title: topic.title }), size);
    const rows = parts
      .filter((part) => part.goalId !== topic.goalId)
      .map((part) => this.#row(part));
    const more = () => this.#browse(topic.goalId, page + 1);
    const onward = this.picks.button(t("continue"), () => this.#askForDate());
    const tree = h(
      ".stack",
      h("ul.choices", whole),
      h("ul.choices.topic-choices", rows),
      page < pages && button("button", t("page_next"), more),
    );
    return h(
      ".stack.form-page.topic-picker",
      this.#search(tree),
      bar(this.#cancel(), onward, status),
    );
  }

  /**
   * The hits stand in for the `tree` while there are words. A slower, older reply never shows.
   * @param {HTMLElement} tree
   */
  #search(tree) {
    const [place, status] = [h("", tree), h("p.muted.small", { role: "status" })];
    let [latest, timer] = ["", 0];
    /** @param {string} query */
    const find = async (query) => {
      const found =
        query && (await call("searchTopics", { classId: this.classId, body: { query } }));
      if (query !== latest) return;
      show(status, found && t("hit_count", { count: found.hits.length + found.omitted }));
      show(place, found && found.hits.length ? this.#hits(found) : tree);
    };
    /** @param {Parameters<Listener>[0]} event */
    const oninput = ({ target }) => {
      latest = target.value.trim();
      clearTimeout(timer);
      timer = setTimeout(() => attempt(() => find(latest)), TYPING_PAUSE);
    };
    const input = { type: "search", required: false, maxlength: 200, autocomplete: "off", oninput };
    return [h(".stack.tight", field(t("search_topics"), input), status), place];
  }

  /** @param {Classroom.FoundTopics} foundTopics */
  #hits({ hits, omitted: more }) {
    this.#noteTitles(hits.map(({ entry }) => entry));
    const rows = hits.map(({ entry, path }) => this.#row(entry, path.at(-1)?.title));
    return [h("ul.choices.topic-choices", rows), omitted(more)];
  }

  /** @param {Classroom.CourseEntry} courseEntry @param {string} [above] */
  #row({ goalId, title, line, kind, goals }, above) {
    const what = kind === "topic" ? t("goals", { count: goals }) : (line ?? t(`part_${kind}`));
    const row = this.picks.row(goalId, title, [what, above].filter(Boolean).join(" · "));
    if (kind !== "topic") return row;
    const attributes = { "aria-label": t("open_topic", { title }) };
    row.append(button("button", icon("chevron"), () => this.#browse(goalId), attributes));
    return row;
  }

  #askForDate() {
    return this.#dialog.visit(async () => {
      const goalIds = this.picks.values;
      // Back may lead here after every topic has been unticked.
      if (!goalIds.length) return this.#dialog.close();
      const missing = await call("checkFoundations", { classId: this.classId, body: { goalIds } });
      this.#dialog.fill(t("assign_when"), this.#datePage(goalIds, missing));
    });
  }

  /** @param {string[]} goalIds @param {Classroom.MissingFoundations} missing */
  #datePage(goalIds, missing) {
    /** @param {Fields} fields */
    const save = async ({ dueDate }) => {
      await change(this.save({ goalIds, dueDate, needsChecks: this.needsChecks }));
      this.#dialog.close();
      toast(t("assigned"));
    };
    const page = form(
      save,
      this.#dateField(),
      this.#checksField(),
      h(
        ".split.wrapping",
        h("h3", t("assign_topics")),
        button("quiet", t("change_topics"), () => this.#browse()),
      ),
      list("bulleted.close", goalIds, (id) => h("li", quoted(this.#titles.get(id)))),
      foundationsWarning(missing),
      bar(this.#cancel(), submit("button.primary", t("save"))),
    );
    page.classList.add("form-page");
    return page;
  }

  #dateField() {
    const last = new Date(this.today);
    last.setUTCFullYear(last.getUTCFullYear() + MAX_YEARS);
    return field(t("assign_date"), {
      type: "date",
      name: "dueDate",
      value: this.dueDate,
      min: this.earliest,
      max: last.toISOString().slice(0, 10),
      oninput: ({ target }) => (this.dueDate = target.value),
    });
  }

  #checksField() {
    const box = checkbox(t("needs_checks"), {
      required: false,
      checked: this.needsChecks,
      onchange: () => (this.needsChecks = box.control.checked),
    });
    return h(".stack.tight", box, h("p.muted.small", t("needs_checks_hint")));
  }

  #cancel() {
    return button("button", t("cancel"), this.#dialog.close);
  }
}
