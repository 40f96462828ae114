// What a new upload may have in common with the last one, and the assignments that hang on it.

import { checkbox, note } from "../controls.js";
import { h, show } from "../dom.js";
import { day, t } from "../texts.js";
import { list, omitted, quoted } from "./lists.js";

/**
 * Each pair is a checkbox of the surrounding form, named by its key.
 * @param {Classroom.MaterialChanges} materialChanges
 */
export function doubtList({ doubtfulPairs, doubtfulPairsOmitted, endingAssignments }) {
  if (!doubtfulPairs.length && !endingAssignments.length) return null;
  const fresh = doubtfulPairs.filter((pair) => !pair.isEarlier).map(pairBox);
  const earlier = doubtfulPairs.filter((pair) => pair.isEarlier).map(pairBox);
  const all = fresh.length > 2 && checkbox(t("doubts_all"), { required: false });
  const warning = h("", { role: "status" });
  /** @param {Event} [event] */
  const update = (event) => {
    const boxes = fresh.map((label) => label.control);
    if (all && event?.target === all.control)
      for (const box of boxes) box.checked = all.control.checked;
    if (all) all.control.checked = boxes.every((box) => box.checked);
    const ticked = new Set([...section.querySelectorAll("input:checked")].map((box) => box.name));
    show(warning, endings(endingAssignments.filter((it) => !it.keptBy.some((k) => ticked.has(k)))));
  };
  const section = h(
    "section.stack.tight",
    { onchange: update },
    fresh.length > 0 && [h("h3", t("doubts_title")), h("p.muted", t("doubts_text")), all, fresh],
    earlier.length > 0 &&
      h(
        "details",
        h("summary", t("doubts_earlier", { count: earlier.length })),
        h(".stack.tight", h("p.muted", t("doubts_earlier_text")), earlier),
      ),
    omitted(doubtfulPairsOmitted),
    warning,
  );
  update();
  return section;
}

/** @param {Classroom.DoubtfulPair} doubtfulPair */
function pairBox({ key, kind, was, now, goals }) {
  const what = goals ? t("doubt_topic_with", { count: goals }) : t(`doubt_${kind}`);
  const before = was === now ? t("doubt_namesake") : [t("doubt_was"), " ", quoted(was)];
  const label = [h("strong", quoted(now)), " ", h("span.tag", what), h("br"), before];
  return checkbox(label, { name: key, required: false });
}

/** @param {Classroom.EndingAssignment[]} assignments */
function endings(assignments) {
  /** @param {Classroom.EndingAssignment} endingAssignment */
  const row = ({ className, title, dueDate }) =>
    h("li", quoted(className), ": ", quoted(title), ` (${day(dueDate)})`);
  const title = h("h3", t("assignments_ending", { count: assignments.length }));
  const advice = assignments.some((each) => each.keptBy.length) && h("p", t("assignments_kept"));
  return (
    assignments.length > 0 &&
    note("caution", title, list("bulleted.close", assignments, row), advice)
  );
}
