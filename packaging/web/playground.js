// What the playground is built with: the mods to start from, and the names that it completes.
import { marked } from "marked";
import * as fs from "node:fs";
import { isText } from "../../web/page/shared_mod.js";

/** @param {string} name */
const titleOf = (name) =>
  name
    .replace(/\.lua$/, "")
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());

/**
 * The first sentence of a script's opening comment.
 * @param {string} code
 */
const summaryOf = (code) => /^-- (.*?)(\. |: luamino |[.:]?$)/m.exec(code)?.[1].concat(".") ?? "";

/**
 * What `luamino new KIND NAME` writes.
 * @param {string} kind
 * @param {string} name
 */
export function template(kind, name) {
  const code = fs.readFileSync(`scripts/templates/${kind}.lua`, "utf8");
  return code.replaceAll('"TITLE"', `"${titleOf(name)}"`).replaceAll('"NAME"', `"${name}"`);
}

/** @param {string} name of a script or a folder in examples/ */
function example(name) {
  const folder = name.endsWith(".lua") ? "examples" : `examples/${name}`;
  const all =
    folder === "examples" ? [name] : fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const paths = all.filter((path) => fs.statSync(`${folder}/${path}`).isFile()).sort();
  const main = [name, `${name}.lua`, "main.lua"].find((path) => paths.includes(path));
  if (!main) throw new Error(`${folder}: expected ${name}.lua or main.lua`);
  const read = (/** @type {string} */ path) => [
    path,
    fs.readFileSync(`${folder}/${path}`, isText(path) ? "utf8" : "base64"),
  ];
  const files = Object.fromEntries([main, ...paths].map(read));
  return {
    group: "examples",
    title: titleOf(name),
    about: summaryOf(files[main]),
    mod: { main, files },
  };
}

export function starts() {
  // A screen cannot be tried until it is switched on in the settings.
  const kinds = fs
    .readdirSync("scripts/templates")
    .map((name) => name.replace(".lua", ""))
    .filter((kind) => kind !== "screen");
  const templates = [...new Set(["mode", ...kinds.sort()])].map((kind) => {
    const [main, code] = [`my_${kind}.lua`, template(kind, `my_${kind}`)];
    const about = /description = "(.*)"/.exec(code)?.[1] ?? summaryOf(code);
    return {
      group: "templates",
      title: titleOf(kind),
      about,
      mod: { main, files: { [main]: code } },
    };
  });
  return [...fs.readdirSync("examples").sort().map(example), ...templates];
}

/** @param {string} markdown */
const plain = (markdown) => markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/[\\`]/g, "");

/** The rows of the scripting reference, by their headings. That leaves out what is internal. */
export function names() {
  /** @type {Record<string, object[]>} */
  const found = {};
  /** @type {object[]} */
  let list = [];
  for (const token of marked.lexer(fs.readFileSync("docs/reference/reference.md", "utf8"))) {
    if (token.type === "heading") list = found[token.text] = [];
    for (const row of token.type === "table" ? token.rows : []) {
      const [name, ...rest] = row.map((/** @type {{ text: string }} */ cell) => plain(cell.text));
      const [, mark, label, parameters] = /^(?:\w*([.:]))?(\w+)(\(.*\))?/.exec(name) ?? [];
      const type = mark === ":" ? "method" : "property";
      if (label)
        list.push({ label, type, detail: parameters ?? rest[0], info: rest.at(-1) || undefined });
    }
  }
  return found;
}
