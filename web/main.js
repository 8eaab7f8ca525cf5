// The page of the game itself.
import { Game } from "./game.js";
import { button } from "./page/element.js";
import { followLink } from "./page/link.js";
import { say } from "./page/text.js";
import { View } from "./page/view.js";

/**
 * Keeps the page's address that of its room, so that it can be passed on, or reloaded.
 * @param {string} code
 */
function onRoom(code) {
  history.replaceState(null, "", `./${code}${location.search}`);
}

const waiting = new View(document.body);
waiting.cover(say("loading"));

followLink(new URL(location.href)).then(
  (options) => {
    waiting.area.remove();
    return Game.start(document.body, { ...options, onRoom });
  },
  (problem) => {
    const plain = button(say("without_link"), () => (location.search = ""));
    waiting.cover(say("bad_link"), problem.message, plain);
  },
);
