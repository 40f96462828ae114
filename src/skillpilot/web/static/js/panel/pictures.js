// Pictures come through a tool, since a host may let its panels load nothing.

import { h } from "../shared/dom.js";
import { load } from "./server.js";

const PICTURE = /<img src=\\"([^"]*)\\"/g;
/** @type {Map<string, string>} */
const pictures = new Map();
const INERT = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>body { margin: 0 } body > svg { position: fixed; width: 100%; height: 100% }</style>`;

/** @param {Cockpit.Picture} [picture] */
export async function goalPicture(picture) {
  const src = picture && (await pictureAt(picture.url));
  return src && h("img.picture", { src, alt: picture.altText });
}

/** Its `data:` address, or nothing. @param {string} address */
async function pictureAt(address) {
  if (!pictures.get(address)) {
    const panel = await load({ show: "picture", about: address }).catch(() => {});
    pictures.set(address, panel ? panel.picture : undefined);
  }
  return pictures.get(address);
}

/**
 * Puts the pictures into a reply's HTML. One that cannot be had leaves its description.
 * @template T @param {T} reply @returns {Promise<T>}
 */
export async function withPictures(reply) {
  const text = JSON.stringify(reply);
  await Promise.all([...new Set([...text.matchAll(PICTURE)].map(([, at]) => at))].map(pictureAt));
  /** @param {string} _ @param {string} at */
  const inlined = (_, at) => (pictures.get(at) ? `<img src=\\"${pictures.get(at)}\\"` : "<img");
  return JSON.parse(text.replace(PICTURE, inlined));
}

/** Some hosts, such as the official Inspector, forbid even `data:` images. @param {HTMLImageElement} image */
async function redrawn({ src, alt }) {
  const [head, encoded] = src.split(",");
  const content = new Blob([Uint8Array.from(atob(encoded), (each) => each.charCodeAt(0))]);
  if (head.includes("svg")) return framed(await content.text(), alt);
  const bitmap = await createImageBitmap(content);
  const { width, height } = bitmap;
  const canvas = h("canvas.picture", { width, height, role: "img", "aria-label": alt });
  /** @type {HTMLCanvasElement} */ (canvas).getContext("2d").drawImage(bitmap, 0, 0);
  return canvas;
}

/** An SVG can hold a script, which a frame with an empty sandbox does not run. @param {string} svg @param {string} title */
function framed(svg, title) {
  const frame = h("iframe", { sandbox: "", srcdoc: INERT + svg, title, inert: "" });
  return h(".picture.framed", { role: "img", "aria-label": title }, frame);
}

/** A damaged picture leaves its description. @param {Event} event */
async function replace({ target: image }) {
  if (image instanceof HTMLImageElement)
    image.replaceWith(await redrawn(image).catch(() => image.alt));
}

addEventListener("error", replace, { capture: true });
