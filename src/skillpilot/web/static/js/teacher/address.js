// The fragment names a screen, as `#progress?class=…&topic=…&page=…`, or holds an invitation.

export const CLASS_SCREENS = ["help", "progress", "assignments", "pupils"];
const SCREENS = ["home", "material", "account", "key", ...CLASS_SCREENS];

/** @param {string} hash @returns {Place} */
export function placeAt(hash) {
  const [name, query] = hash.slice(1).split("?");
  if (name && !SCREENS.includes(name)) return { screen: "invitation", invitation: name };
  const values = Object.fromEntries(new URLSearchParams(query));
  const isWhole = name && (values.class || !CLASS_SCREENS.includes(name));
  if (!isWhole) return { screen: "home" };
  return { screen: name, classId: values.class, topicId: values.topic, page: values.page };
}

/**
 * @param {string} screen @param {string} classId
 * @param {{ topicId?: string, page?: number }} options
 */
export function addressOf(screen, classId, { topicId, page } = {}) {
  const values = Object.entries({ class: classId, topic: topicId, page: page?.toString() });
  return `#${screen}?${new URLSearchParams(values.filter(([, value]) => value))}`;
}
