// Builds elements. A string always becomes text, whoever wrote it.

const SVG = "http://www.w3.org/2000/svg";
const asIs = { createHTML: (/** @type {string} */ html) => html };
const policy = window.trustedTypes?.createPolicy("server-html", asIs) ?? asIs;

/**
 * `h("a.button", { href, onclick }, "Text")`. Children that are null or false are left out.
 * @param {string} selector @param {...(Attributes | Child)} rest
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag || "div"), classes, rest);
}

/** @param {string} selector @param {...(Attributes | Child)} rest */
export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS(SVG, tag), classes, rest);
}

/** @param {Element} parent @param {...Child} children */
export function show(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/**
 * The only place that inserts HTML. Pass only `…Html` fields, which the server has sanitised.
 * @param {string} html
 */
export function prose(html) {
  const element = h(".prose");
  element.innerHTML = policy.createHTML(html);
  // A wide formula makes the text scroll sideways. A keyboard can only scroll what has the focus.
  new ResizeObserver(() => {
    if (element.scrollWidth > element.clientWidth) element.tabIndex = 0;
  }).observe(element);
  return element;
}

/**
 * In a frame it leaves the focus alone unless it has it, since the user may be typing outside.
 * @param {HTMLElement} element @param {FocusOptions} [options]
 */
export function moveFocus(element, options) {
  if (window === top || document.hasFocus()) element?.focus(options);
}

/** The open dialog that lies above all others, if there is one. */
export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/**
 * Changes a container, and gives the focus back to the element with the same `data-key`.
 * @param {Element} container @param {Action} change
 */
export function keepingFocus(container, change) {
  const hadFocus = container.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key");
  change();
  if (hadFocus) focusByKey(container, key);
}

/**
 * Focuses the element with this `data-key`, or else the container's heading.
 * @param {Element} container @param {string} key
 */
export function focusByKey(container, key) {
  const same = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (same || container.querySelector("[tabindex='-1']"))?.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement | SVGElement} E @param {E} element @param {string[]} classes
 * @param {(Attributes | Child)[]} rest
 */
function fill(element, classes, rest) {
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  show(element, /** @type {Child[]} */ (rest));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  const flat = /** @type {(Node | string)[]} */ (
    /** @type {unknown[]} */ (children).flat(Infinity)
  );
  return flat.filter((child) => isPresent(child) && child !== "");
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}
