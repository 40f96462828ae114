// The exercises that the class misses in the opened topic, and how.

import { h, prose } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { list, omitted, quoted } from "../../shared/screens/lists.js";
import { foldedList, titleRow } from "./parts.js";

const AT_FIRST = 4;

/** @param {Classroom.Progress} progress @param {Child} download */
export function missedCard({ missedExercises = [], missedExercisesOmitted, pupils }, download) {
  const untold = pupils.filter((each) => each.awaitsNotice).length;
  const hasAny = missedExercises.length > 0 || pupils.some((each) => each.total.checked);
  if (!hasAny && !untold) return null;
  return h(
    "section.card",
    titleRow(h("h2", t("missed_title")), missedExercises.length > 0 && download),
    missedExercises.length
      ? foldedList("missed", AT_FIRST, "rows", missedExercises, row)
      : h("p.muted", t("no_missed")),
    omitted(missedExercisesOmitted),
    h("p.muted.small", t("missed_hint"), untold > 0 && ` ${t("untold", { untold })}`),
  );
}

/** @param {Classroom.MissedExercise} exercise */
function row({ goal, promptHtml, creditHtml, asked, missed, flagged, commonAnswers }) {
  /** @param {Classroom.CommonAnswer} commonAnswer */
  const answer = ({ html, pupils }) =>
    h("li.actions", h("span.muted.small", t("answered_alike", { pupils })), prose(html));
  const counts = [
    missed > 0 && t("missed_by", { missed, asked }),
    flagged > 0 && t("flagged_by", { flagged }),
  ];
  return h(
    "li.padded.stack.tight",
    h("p.small", h("strong", counts.filter(Boolean).join(" · ")), " · ", quoted(goal.title)),
    prose(promptHtml),
    commonAnswers.length > 0 && list("stack.tight", commonAnswers, answer),
    creditHtml && h(".muted.small", prose(creditHtml)),
  );
}
