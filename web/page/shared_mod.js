// A mod that travels in a link, after "#mod=": its JSON, deflated, in Base64 for addresses.

/**
 * @typedef {object} Mod
 * @property {string} main the path of the file that is played
 * @property {Record<string, string>} files by their paths. Those that are not text are in Base64
 */

const PREFIX = "#mod=";

/** Of the JSON in a link or a draft, which holds it as `version`. */
export const VERSION = 1;

export const NEWER = "It was made by a newer version of Luamino.";

/** The most characters after the prefix, the most bytes that they may inflate to, and so on. */
export const LIMITS = { characters: 32000, bytes: 256 * 1024, files: 100 };

/** @param {string} path */
export const isText = (path) => /\.(lua|json|md|txt)$/i.test(path);

/**
 * Whether a file of this path stays inside its mod on any system, and can lie beside some others.
 * @param {string} path
 * @param {string[]} others
 */
export function isFreePath(path, others) {
  const asFolder = (/** @type {string} */ name) => `${name.toLowerCase()}/`;
  const own = asFolder(path);
  return (
    path.length <= 80 &&
    /\.\w+$/.test(path) &&
    path.split("/").every((name) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u.test(name)) &&
    others.map(asFolder).every((other) => !other.startsWith(own) && !own.startsWith(other))
  );
}

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/**
 * @param {Mod} mod
 * @param {string} path
 */
export function contentsOf({ files }, path) {
  return isText(path) ? new TextEncoder().encode(files[path]) : bytesOf(files[path]);
}

/** @param {Mod} mod */
export function nameOf({ main }) {
  return main.replace(/(\/main)?\.lua$/i, "").replace(/.*\//, "");
}

/**
 * The folder that a mod has among the program's files, and the options of a game that plays it.
 * @param {Mod} mod
 */
export function toPlay(mod) {
  const folder = `/mods/${nameOf(mod)}`;
  const paths = Object.keys(mod.files);
  const files = Object.fromEntries(
    paths.map((path) => [`${folder}/${path}`, contentsOf(mod, path)]),
  );
  return { folder, options: { words: ["play", `${folder}/./${mod.main}`], files } };
}

/**
 * Refuses what is not a mod, such as one with a file outside its own folder.
 * @param {any} value
 * @returns {Mod}
 */
export function checked(value) {
  const { main, files, version } = value ?? {};
  if (version > VERSION) throw new Error(NEWER);
  const paths = Object.keys(files ?? {});
  if (!paths.includes(main) || !/\.lua$/i.test(main)) throw new Error("It has no script to play.");
  if (paths.length > LIMITS.files) throw new Error(`It has over ${LIMITS.files} files.`);
  for (const [index, path] of paths.entries()) {
    if (typeof files[path] !== "string" || !isFreePath(path, paths.slice(0, index))) {
      throw new Error(`It has a file that a mod cannot have: ${path.slice(0, 80)}`);
    }
    try {
      if (!isText(path)) atob(files[path]);
    } catch {
      throw new Error(`It has a file that is damaged: ${path}`);
    }
  }
  return { main, files };
}

const TOO_LONG = `the limit is ${LIMITS.characters.toLocaleString("en")} characters`;
const TOO_LARGE = `It is over the limit of ${LIMITS.bytes >> 10} KB.`;

/**
 * The end of a link to a mod. It throws if the mod is too large for one.
 * @param {Mod} mod
 */
export async function toFragment(mod) {
  const json = new Blob([JSON.stringify({ version: VERSION, ...checked(mod) })]);
  if (json.size > LIMITS.bytes) throw new Error(TOO_LARGE);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const letters = Array.from(new Uint8Array(await deflated.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const packed = btoa(letters.join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (packed.length <= LIMITS.characters) return PREFIX + packed;
  throw new Error(`It needs ${packed.length.toLocaleString("en")} characters, and ${TOO_LONG}.`);
}

/**
 * Gives up as soon as the result passes the limit, and then gives nothing.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function inflate(bytes) {
  // A browser inflates each part whole, and a part can grow a thousandfold.
  const PART = 256;
  let at = 0;
  const source = new ReadableStream({
    pull: (out) =>
      at < bytes.length ? out.enqueue(bytes.subarray(at, (at += PART))) : out.close(),
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= LIMITS.bytes;) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
}

/** @param {string} fragment */
export const hasMod = (fragment) => fragment.startsWith(PREFIX);

/**
 * The mod at the end of a link. It throws if that is too large, or damaged.
 * @param {string} fragment
 */
export async function fromFragment(fragment) {
  const packed = fragment.slice(PREFIX.length);
  if (packed.length > LIMITS.characters) throw new Error(`It is too long: ${TOO_LONG}.`);
  let value;
  try {
    const json = await inflate(bytesOf(packed.replaceAll("-", "+").replaceAll("_", "/")));
    value = json === undefined ? json : JSON.parse(json);
  } catch {
    throw new Error("It is damaged. Perhaps only a part of it was copied.");
  }
  if (value === undefined) throw new Error(TOO_LARGE);
  return checked(value);
}
