// The page's wording, which the server sends in the chosen language.

/** @type {Site["texts"]} */
let texts = {};

/** @param {Pick<Site, "language" | "texts">} site */
export function useTexts(site) {
  texts = site.texts;
  document.documentElement.lang = site.language;
}

export function hasTexts() {
  return Object.keys(texts).length > 0;
}

export function language() {
  return document.documentElement.lang;
}

/** Dates and numbers follow the browser's region, if it has one for the page's language. */
function locale() {
  return navigator.languages.find((tag) => tag.match(`^${language()}-[A-Z]{2}$`)) ?? language();
}

/** @param {string} key @param {Values} values */
export function t(key, values = {}) {
  const text = (values.count === 1 && texts[`${key}_one`]) || texts[key];
  if (text === undefined) throw new Error(`No text for ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(locale()));
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString(locale());
}

/** @param {string} instant */
export function moment(instant) {
  return new Date(instant).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** A day's start is given as that day, without a time. @param {string} instant */
export function dayOrMoment(instant) {
  const date = new Date(instant);
  const isMidnight = date.getTime() === new Date(instant).setHours(0, 0, 0, 0);
  return isMidnight ? date.toLocaleDateString(locale(), { dateStyle: "medium" }) : moment(instant);
}

/**
 * When something opens again. At the start of the next day, that is just "tomorrow".
 * @param {string} instant
 */
export function opening(instant) {
  const isTomorrow = new Date(instant).getTime() === new Date().setHours(24, 0, 0, 0);
  const days = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  return isTomorrow ? days.format(1, "day") : dayOrMoment(instant);
}

/** @param {string} instant */
export function clock(instant) {
  return new Date(instant).toLocaleTimeString(locale(), { timeStyle: "short" });
}

/** @param {string | number} date */
export function day(date) {
  return new Date(date).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}

/** @param {string} date */
export function weekday(date) {
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" };
  return new Date(date).toLocaleDateString(locale(), format);
}

/** @param {number} bytes */
export function megabytes(bytes) {
  /** @type {Intl.NumberFormatOptions} */
  const format = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 };
  return Math.max(bytes && 0.1, bytes / 2 ** 20).toLocaleString(locale(), format);
}

/** @param {number} seconds */
export function duration(seconds) {
  const units = { year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3600 };
  const [unit, size] = Object.entries(units).find(([, each]) => seconds >= each) ?? ["minute", 60];
  /** @type {Intl.NumberFormatOptions} */
  const format = { style: "unit", unit, unitDisplay: "short" };
  return Math.max(1, Math.round(seconds / size)).toLocaleString(locale(), format);
}

/**
 * Rounded down, so that 100 % means done.
 * @param {Cockpit.Count} count
 */
export function percent({ mastered, total }) {
  const share = total ? Math.floor((100 * mastered) / total) / 100 : 0;
  return share.toLocaleString(locale(), { style: "percent" });
}
