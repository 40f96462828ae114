// What somebody sees who is logged in, while their data has not arrived.

import { button, heading } from "../controls.js";
import { h } from "../dom.js";
import { refresh, state } from "../state.js";
import { t } from "../texts.js";

export function notLoadedScreen() {
  if (!state.hasFailed) return h(".narrow.stack", heading(t("loading_title")));
  return h(
    "section.narrow.card",
    heading(t("not_loaded_title")),
    h("p", t("not_loaded_text")),
    button("button.primary.large", t("try_again"), () => refresh()),
  );
}
