// The teacher's key, and the way to leave for good.

import { heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { deletionSection, keySection } from "../../shared/screens/key.js";

export function accountScreen() {
  return h(".narrow.stack", heading(t("account_title")), keySection(), deletionSection());
}
