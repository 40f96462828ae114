// Starts the panel, once the call that it belongs to has had its effect.

import { onFailure } from "../shared/actions.js";
import { t } from "../shared/texts.js";
import { showDrafts } from "./exam.js";
import { announce, fold, isInUse } from "./frame.js";
import { connect, whenTold } from "./host.js";
import { showMoment } from "./moment.js";
import { MovedOn, useSession } from "./server.js";

/** Some hosts never say that the call has ended. */
const WAIT_FOR_THE_RESULT = 1500;
// A turn of several calls has as many panels. Where a host gives them one origin, the last stays.
const siblings = new BroadcastChannel("skillpilot-panel");
/** @type {number} */
let timer;
let starting = Promise.resolve();

/** If the host or the server refuses, the panel stays away and the lesson goes on in the chat. */
function start() {
  clearTimeout(timer);
  starting = starting
    .then(() => (isInUse() ? null : showMoment()))
    .then(() => siblings.postMessage("shown"))
    .catch(showDrafts);
}

function startSoon() {
  clearTimeout(timer);
  timer = setTimeout(start, WAIT_FOR_THE_RESULT);
}

onFailure(async (error) => {
  if (!(error instanceof MovedOn)) return false;
  await showMoment();
  announce(t("panel_moved_on"));
  return true;
});
siblings.addEventListener("message", () => fold(() => showMoment()));
whenTold("tool-input", (/** @type {{ arguments?: Fields }} */ input) => {
  useSession(input.arguments?.learningSessionId);
  startSoon();
});
whenTold("tool-result", start);
connect().then(startSoon, () => {});
