// A link as a QR code, for a phone to open.

import { svg } from "./dom.js";

/**
 * Always dark on light, which every scanner reads.
 * @param {Cockpit.QrCode | Classroom.QrCode} code @param {string} label
 */
export function drawQrCode({ rows }, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return svg(
    "svg.qr-code",
    { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": label },
    svg("rect", { width: "100%", height: "100%", fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}
