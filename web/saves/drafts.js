/** @import { Services } from "built/program.js" */

/** Each draft of the playground is in `localStorage` under this and its id. */
export const PREFIX = "luamino draft ";

/**
 * Lets exported saves hold the playground's drafts, each as a file of JSON.
 * @param {boolean} isPlayer whether the game has the player's own saves; any other has no drafts
 * @returns {Services}
 */
export function draftServices(isPlayer) {
  return {
    read_drafts() {
      /** @type {Record<string, string>} */
      const found = {};
      try {
        for (const [key, text] of Object.entries(isPlayer ? localStorage : {})) {
          if (key.startsWith(PREFIX)) found[`${key.slice(PREFIX.length)}.json`] = text;
        }
      } catch {
        // A browser that refuses storage has none.
      }
      return found;
    },
    /** @param {{ name: string, text: string }} draft */
    add_draft({ name, text }) {
      try {
        if (isPlayer) localStorage.setItem(PREFIX + name.replace(/\.json$/, ""), text);
        return isPlayer;
      } catch {
        return false;
      }
    },
  };
}
