// The page's own words. Those on the canvas are in scripts/ui/text/lang.
import en from "./lang/en.js";
import ja from "./lang/ja.js";
import ko from "./lang/ko.js";
import zh from "./lang/zh.js";

const LANGUAGES = new Map(Object.entries({ en, ja, ko, zh }));

/** The first of the browser's languages that the game has, until the game says which it uses. */
export let language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.has(code)) ?? "en";

/** @param {string} code */
export function useLanguage(code) {
  language = code;
}

/**
 * @param {keyof typeof en} key
 * @param {Record<string, string>} [values] each fills in a `{name}`
 */
export function say(key, values = {}) {
  return (LANGUAGES.get(language) ?? en)[key].replace(/{(\w+)}/g, (_, name) => values[name]);
}
