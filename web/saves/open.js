/** @import { View } from "../page/view.js" */
/** @import { Files } from "../program/files.js" */
/** @import { FileLocks } from "./file_locks.js" */
import { say } from "../page/text.js";
import { Saves, SETTINGS, storeName } from "./saves.js";
import { Store } from "./store.js";

const PLAYER = "player";

/**
 * A game with other saves, or none, starts with the player's own keys and handling.
 * @param {Files} files
 */
async function borrowSettings(files) {
  const store = await Store.open(storeName(PLAYER));
  const bytes = (await store.read((path) => path === SETTINGS)).get(SETTINGS)?.bytes;
  store.close();
  if (bytes) files.write(SETTINGS, bytes);
}

/**
 * Brings in the saves of some name. Trouble with storage is shown, and the game does without it.
 * @param {string | null | undefined} name null for none; by default, the player's own
 * @param {Files} files
 * @param {FileLocks} locks
 * @param {View} view
 */
export async function openSaves(name = PLAYER, files, locks, view) {
  /** @param {unknown} problem */
  function onWrite(problem) {
    if (!problem) view.notice("storage");
    else if (!view.hasNoticed("storage")) view.notice("storage", say("storage_failed"));
  }
  try {
    const saves = name === null ? undefined : await Saves.open(name, files, locks, onWrite);
    if (name !== PLAYER && !files.node(SETTINGS)) await borrowSettings(files);
    return saves;
  } catch (problem) {
    const isNewer = problem instanceof DOMException && problem.name === "VersionError";
    if (name !== null) view.notice("storage", say(isNewer ? "newer_saves" : "no_storage"));
  }
}
