// A learner's own device: staying logged in, and the page on its home screen.

import { button, checkbox } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { isStaying, setStaying } from "../identity.js";
import { ROLE } from "../role.js";
import { redraw } from "../state.js";
import { t } from "../texts.js";

const CAN_STAY = ROLE === "learner";
/** @type {WindowEventMap["beforeinstallprompt"]} */
let installation;

// The browser's own offer would appear on shared computers too.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation = event;
});

/** For a login's form, whose field `stays` it fills. @param {Attributes} [attributes] */
export function stayBox(attributes) {
  return CAN_STAY && checkbox(t("stay"), { name: "stays", required: false, ...attributes });
}

export function deviceSection() {
  /** @param {Parameters<Listener>[0]} event */
  const onchange = ({ target }) => {
    setStaying(target.checked);
    redraw();
  };
  const box = stayBox({ checked: isStaying(), onchange, "data-key": "stay" });
  return (
    box &&
    h(
      "section.card",
      h("h2", t("device_title")),
      box,
      h("p.muted.small", t(isStaying() ? "stay_on" : "stay_off")),
      isStaying() && !matchMedia("not (display-mode: browser)").matches && homeScreen(),
    )
  );
}

function homeScreen() {
  // A browser's offer can be used once.
  const install = async () => {
    await installation.prompt();
    installation = undefined;
    redraw();
  };
  return installation
    ? h(".actions", button("button", [icon("plus"), t("install")], install))
    : h("details", h("summary", t("install")), h("p.small", t("install_by_hand")));
}
