// The pages that the server renders, such as the consent, run no script and cannot read our
// storage. A cookie tells them this page's language, if that is not the browser's own.

const YEAR = 365 * 24 * 3600;
const root = document.documentElement;

new MutationObserver(() => {
  const lifetime = navigator.language.split("-")[0] === root.lang ? 0 : YEAR;
  document.cookie = `language=${root.lang}; Path=/; Max-Age=${lifetime}; SameSite=Lax`;
}).observe(root, { attributeFilter: ["lang"] });
