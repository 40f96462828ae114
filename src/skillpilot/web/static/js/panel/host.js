// The chat app around the panel, as MCP Apps defines it: JSON-RPC through `postMessage`.
//
// The official `App` class would add 228 KB, and Claude may drop a result above 150,000 characters.

/**
 * @typedef {object} HostContext
 * @property {string} [theme]
 * @property {{ variables?: Record<string, string> }} [styles]
 * @property {Record<string, number>} [safeAreaInsets]
 * @property {Record<string, unknown>} [viewState]
 */

// A host may first ask its user whether to pass a call on.
const PATIENCE = 60_000;
/** Our colours, by the host's names for them. */
const COLOURS = {
  "--color-background-primary": "--card",
  "--color-text-primary": "--ink",
  "--color-text-secondary": "--muted",
};
/** @type {Map<number, (reply: { result?: unknown, error?: unknown }) => void>} */
const awaited = new Map();
/** @type {Map<string, (params: never) => unknown>} */
const listeners = new Map();
/** @type {HostContext} */
const context = {};
let canKeepState = false;
let lastId = 0;

/** @param {object} message */
function send(message) {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

/** Fails if the host refuses or keeps silent. @param {string} method @param {object} params @returns {Promise<any>} */
export function ask(method, params) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    awaited.set(id, ({ result, error }) => (error ? reject(error) : resolve(result)));
    setTimeout(reject, PATIENCE);
    send({ id, method, params });
  }).finally(() => awaited.delete(id));
}

/** @param {string} name @param {(params: never) => unknown} listener */
export function whenTold(name, listener) {
  listeners.set(`ui/notifications/${name}`, listener);
}

export async function connect() {
  whenTold("host-context-changed", adopt);
  const { hostContext, hostCapabilities } = await ask("ui/initialize", {
    appInfo: { name: "skillpilot-panel", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline"] },
    protocolVersion: "2026-01-26",
  });
  canKeepState = Boolean(hostCapabilities?.viewState);
  adopt(hostContext);
  send({ method: "ui/notifications/initialized", params: {} });
  reportHeight();
  new ResizeObserver(reportHeight).observe(document.body);
}

/** Starts a turn of the chat, where the host allows it. @param {string} text */
export function say(text) {
  ask("ui/message", { role: "user", content: [{ type: "text", text }] }).catch(() => {});
}

/** The model reads this with the next message, if the host does not lose it. @param {string} text */
export function tellModel(text) {
  ask("ui/update-model-context", { content: [{ type: "text", text }] }).catch(() => {});
}

/**
 * What outlasts the panel, if the host keeps view state or allows the tab's storage. Neither model
 * nor server gets it.
 */
export const kept = {
  /** @param {string} name */
  get: (name) => String(context.viewState?.[name] ?? inTheTab((tab) => tab.getItem(name)) ?? ""),
  /** @param {string} name @param {string} text */
  set(name, text) {
    const state = (context.viewState = { [name]: text });
    if (canKeepState) ask("ui/set-view-state", { state }).catch(() => {});
    inTheTab((tab) => tab.setItem(name, text));
  },
};

/** @param {(storage: Storage) => unknown} use */
function inTheTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** @param {HostContext} change */
function adopt(change) {
  const { theme, styles, safeAreaInsets } = Object.assign(context, change);
  const { style } = document.documentElement;
  if (theme) {
    style.colorScheme = theme;
    document.querySelector("style[media]").setAttribute("media", theme === "dark" ? "" : "not all");
  }
  for (const [theirs, ours] of Object.entries(COLOURS))
    style.setProperty(ours, styles?.variables?.[theirs] ?? "");
  for (const side of ["top", "right", "bottom", "left"])
    style.setProperty(`--inset-${side}`, `${safeAreaInsets?.[side] ?? 0}px`);
}

function reportHeight() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  send({ method: "ui/notifications/size-changed", params: { height } });
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params } = data;
  if (!method) awaited.get(id)?.(data);
  else if (id === undefined) listeners.get(method)?.(/** @type {never} */ (params ?? {}));
  else if (["ping", "ui/resource-teardown"].includes(method)) send({ id, result: {} });
  else send({ id, error: { code: -32601, message: "Method not found" } });
});

// A sandbox lets the panel neither follow a link nor submit a form.
addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("a[href], [type=submit]");
  if (!control) return;
  event.preventDefault();
  const form = control.closest("form");
  if (control.matches("a"))
    ask("ui/open-link", { url: control.getAttribute("href") }).catch(() => {});
  else if (form.reportValidity()) form.dispatchEvent(new Event("submit"));
});
