/** @import { Files } from "../program/files.js" */

/** As for a mod on the desktop. */
const MOST_FILES = 2000;

/** Room for the largest mod or replay, and for a long history of saves. */
export const MOST_BYTES = 256 << 20;

export class TooLarge extends Error {}

/**
 * A file, or the files under a folder, by their paths. Hidden ones, such as .git, are left out.
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* walk(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    yield [entry.fullPath, await new Promise((resolve, reject) => file.file(resolve, reject))];
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) if (!child.name.startsWith(".")) yield* walk(child);
  }
}

/**
 * What was dropped. A browser forgets it as soon as the event has been handled.
 * @param {DataTransfer} transfer
 */
export function droppedItems(transfer) {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

let count = 0;

/**
 * Copies a file or folder of the player's to where the program can read it, and returns its path.
 * @param {File | FileSystemEntry} item
 * @param {Files} files
 */
export async function copyIn(item, files) {
  const folder = `/dropped/${++count}`;
  let [bytes, number] = [0, 0];
  /** @type {AsyncIterable<[string, File]> | [string, File][]} */
  const all = item instanceof File ? [[`/${item.name}`, item]] : walk(item);
  try {
    for await (const [path, file] of all) {
      bytes += file.size;
      if (bytes > MOST_BYTES || ++number > MOST_FILES) throw new TooLarge();
      files.write(folder + path, new Uint8Array(await file.arrayBuffer()));
    }
  } catch (problem) {
    files.remove(folder);
    throw problem;
  }
  return `${folder}/${item.name}`;
}
