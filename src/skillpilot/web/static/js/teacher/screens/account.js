// The teacher's key, and the way to leave for good.

import { heading } from "../../controls.js";
import { h } from "../../dom.js";
import { t } from "../../texts.js";
import { deletionSection, keySection } from "../../screens/key.js";

export function accountScreen() {
  return h(".narrow.stack", heading(t("account_title")), keySection(), deletionSection());
}
