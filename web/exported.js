// The page of a game that `luamino export web` has written. Its body names its files and its saves.
import { Game } from "./game.js";
import { say } from "./page/text.js";
import { View } from "./page/view.js";
import { unpack } from "./program/load.js";

const { files: address = "", saves } = document.body.dataset;

async function fetchGame() {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  /** @type {Record<string, Uint8Array | string>} */
  const files = {};
  unpack(new Uint8Array(await response.arrayBuffer()), {
    write: (path, bytes) => (files[path] = bytes),
  });
  return files;
}

fetchGame().then(
  (files) => Game.start(document.body, { files, saves: `game ${saves}` }),
  (problem) => new View(document.body).stop(say("not_loaded"), String(problem)),
);
