// Curricula to choose from, each with its description, and a search among them.

import { button } from "../../shared/controls.js";
import { h, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/texts.js";
import { tint } from "../../shared/tint.js";

/** @param {Cockpit.CurriculumSummary[]} curricula @param {Open} choose */
export function catalogue(curricula, choose) {
  if (!curricula.length) return h("p", t("no_curricula"));
  const [list, status] = [h("ul.catalogue"), h("p.muted", { role: "status" })];
  /** @param {string} query */
  const search = (query) => {
    const found = matching(curricula, query);
    show(
      list,
      found.map((each) => entry(each, choose)),
    );
    show(status, !found.length && t("no_curriculum_found"));
  };
  search("");
  const label = t("search_curricula");
  const box = h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput: ({ target }) => search(target.value),
  });
  return h(".stack", curricula.length > 1 && box, status, list);
}

/** Those whose title alone matches come first. @param {Cockpit.CurriculumSummary[]} curricula @param {string} query */
function matching(curricula, query) {
  const words = folded(query).split(/\s+/);
  /** @param {...string} texts */
  const has = (...texts) => words.every((word) => folded(texts.join(" ")).includes(word));
  const byTitle = curricula.filter((each) => has(each.title));
  return [
    ...new Set([
      ...byTitle,
      ...curricula.filter((each) => has(each.title, each.description, ...(each.subjects ?? []))),
    ]),
  ];
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {Cockpit.CurriculumSummary} curriculum @param {Open} choose */
function entry({ curriculumId, title, description, subjects }, choose) {
  const text = h(
    "span.grow",
    h("strong", title),
    subjects && h("span.small.about.holds", subjects.join(" · ")),
    description && h("span.muted.small.about", description),
  );
  const content = [h("span.badge", icon("book")), text];
  return h(
    "li.tinted",
    tint(curriculumId),
    button("choice", content, () => choose(curriculumId)),
  );
}
