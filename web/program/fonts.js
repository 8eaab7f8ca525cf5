/** @import { Files } from "./files.js" */
import onSite from "built/fonts.json";
import { DATA } from "./files.js";
import { fetchBytes } from "./load.js";

/**
 * The service by which the program asks for a font that it lacks. Each is fetched once.
 * @param {Files} files
 * @param {() => void} onArrival
 * @param {() => void} onFailure
 */
export function fontServices(files, onArrival, onFailure) {
  const unasked = new Set(onSite);
  return {
    /**
     * Returns whether the font is on its way, or was.
     * @param {string} name
     */
    fetch_font(name) {
      if (unasked.delete(name)) {
        fetchBytes(`fonts/${name}.bin`)
          .then((bytes) => files.write(`${DATA}/fonts/${name}.otf`, bytes))
          .then(onArrival, onFailure);
      }
      return onSite.includes(name) || undefined;
    },
  };
}
