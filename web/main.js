// The page of the game itself.
import { Game } from "./game.js";
import { button } from "./page/element.js";
import { followLink } from "./page/link.js";
import { hasMod } from "./page/shared_mod.js";
import { say } from "./page/text.js";
import { isTooOld } from "./page/too_old.js";
import { View } from "./page/view.js";

/**
 * Keeps the page's address that of its room, so that it can be passed on, or reloaded.
 * @param {string} code
 */
function onRoom(code) {
  history.replaceState(null, "", `./${code}${location.search}${code ? "" : location.hash}`);
}

const isShared = hasMod(location.hash);
const links = [
  isShared
    ? { label: () => say("edit_mod"), href: `playground.html${location.hash}`, isPinned: true }
    : { label: () => say("playground"), href: "playground.html" },
  { label: () => say("manual"), href: "manual/index.html" },
];

// Going from one shared link to another does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

const waiting = new View(document.body);
waiting.cover(say("loading"));

followLink(new URL(location.href)).then(
  (options) => {
    waiting.area.remove();
    return Game.start(document.body, { ...options, links, onRoom });
  },
  (problem) => {
    if (isTooOld) return waiting.cover(say("too_old"));
    const plain = button(say("without_link"), () => location.assign("./"));
    waiting.cover(say(isShared ? "bad_shared_mod" : "bad_link"), problem.message, plain);
  },
);
