// The address of a picture in a teacher's or learner's material expires. A page that has stayed
// open shows its key, and is sent on to a new address.

import { currentKey } from "./identity.js";

export function renewExpiredPictures() {
  addEventListener("error", renew, { capture: true });
}

/** @param {Event} event */
async function renew({ target }) {
  if (!(target instanceof HTMLImageElement) || !currentKey()) return;
  const { origin, searchParams } = new URL(target.src, location.href);
  if (origin !== location.origin || !searchParams.has("ticket")) return;
  const headers = { Authorization: `Bearer ${currentKey()}` };
  const reply = await fetch(target.src, { method: "HEAD", headers }).catch(() => {});
  if (reply && reply.ok && reply.redirected) target.src = reply.url;
}
