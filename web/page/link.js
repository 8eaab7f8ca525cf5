/** @import { Options } from "../game.js" */
import { MOST_BYTES } from "../input/dropped.js";
import { HOME } from "../program/files.js";
import { linkedRoom } from "./rooms.js";
import { fromFragment, hasMod, toPlay } from "./shared_mod.js";

/**
 * @param {string} text
 * @param {URL} page
 */
function webAddress(text, page) {
  try {
    const address = new URL(text, page);
    if (/^https?:$/.test(address.protocol)) return address;
  } catch {
    // The browser's own message would not name the address.
  }
  throw new Error(`${text}: expected a web address`);
}

/**
 * Fetches a stranger's file, with none of the player's cookies.
 * @param {URL} address
 */
async function fetchFile(address) {
  const response = await fetch(address, { credentials: "omit" }).catch((problem) => {
    throw new Error(`${address}: ${problem.message}`);
  });
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    size += value.length;
  }
  reader.cancel();
  throw new Error(`${address}: it is over the limit of ${MOST_BYTES >> 20} MB`);
}

/**
 * The last part of an address, made fit to name a file.
 * @param {URL} address
 */
function fileName(address) {
  const last = address.pathname.replace(/.*\//, "");
  const name = new URLSearchParams(`name=${last.replace(/[&+]/g, escape)}`).get("name") ?? "";
  return (
    name
      .replace(/[/\\\p{Cc}]/gu, "_")
      .replace(/^\.+/, "")
      .slice(-80) || "linked"
  );
}

/**
 * What the page's own address asks for: a room, `#mod=…`, `?mode=ID`, `?mod=ADDRESS` or `?replay=ADDRESS`.
 * @param {URL} page
 * @returns {Promise<Options>}
 */
export async function followLink(page) {
  if (hasMod(page.hash)) {
    return { ...toPlay(await fromFragment(page.hash)).options, saves: `mod ${page.hash}` };
  }
  const room = await linkedRoom();
  if (room) return { words: ["play", "--join", room] };
  const [mode, mod, replay] = ["mode", "mod", "replay"].map((key) => page.searchParams.get(key));
  // A stranger's words are never taken for a flag or a path.
  const modeId = mode && /^[\p{L}\p{N}_][\p{L}\p{N}_/ -]*$/u.test(mode) ? mode : undefined;
  const address = mod || replay ? webAddress(mod || replay || "", page) : undefined;
  if (!address) return { words: modeId ? ["play", modeId] : [] };
  const [name, bytes] = [fileName(address), await fetchFile(address)];
  if (!mod) return { words: ["replay", `/link/${name}`], files: { [`/link/${name}`]: bytes } };
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  const path = `${HOME}/mods/${name.replace(/\.(lua|zip)$/i, "")}.${isZip ? "zip" : "lua"}`;
  address.hash = "";
  return { words: ["play", modeId ?? path], files: { [path]: bytes }, saves: `mod ${address}` };
}
