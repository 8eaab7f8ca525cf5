// Makes mods of the manual's snippets, by the rules that tests/docs/snippets_test.lua describes.
/** @import { Mod } from "../../web/page/shared_mod.js" */
import { template } from "./playground.js";

/** @param {string} code */
const kindOf = (code) => /^(?:return \{)?\s*kind = "(\w+)"/m.exec(code)?.[1];

/**
 * Whether a script names a file, as a definition's id or as a module.
 * @param {string} code
 * @param {string} path
 */
function uses(code, path) {
  const id = path.replace(/.*\/|\.lua$/g, "");
  return code.includes(`"${id}"`) || code.includes(`.${id}")`);
}

/**
 * The mod that each block of a page opens, if it can be played.
 * @param {{ lang?: string, text: string }[]} blocks
 * @returns {(Mod | undefined)[]}
 */
export function modsOf(blocks) {
  /** The page's files so far. @type {Record<string, string>} */
  const saved = {};
  let last = "";

  /** @param {{ lang?: string, text: string }} block */
  function save({ lang, text }) {
    const [, kind, name] = /^\$ luamino new (\w+) (\w+)$/m.exec(text) ?? [];
    if (kind) saved[`${name}.lua`] = template(kind, name);
    if (lang !== "lua") return;
    const path = /^-- (\S+\.lua)/.exec(text)?.[1] ?? (kindOf(text) && `my_${kindOf(text)}.lua`);
    if (path) saved[(last = path)] = `${text}\n`;
    else if (last && text.startsWith("  "))
      saved[last] = saved[last].replace(/}\n$/, () => `\n${text}\n}\n`);
    else return;
    return last;
  }

  const mods = blocks.map((block) => {
    const main = save(block);
    if (!main) return undefined;
    const others = Object.entries(saved).filter(
      ([path]) => path !== main && uses(saved[main], path),
    );
    return { main, files: { [main]: saved[main], ...Object.fromEntries(others) } };
  });
  return mods.map((own, index) => {
    // A file that the next snippet uses is played with it.
    const next = mods[index + 1];
    const mod = own && next && next.main !== own.main && own.main in next.files ? next : own;
    const code = mod?.files[mod.main] ?? "";
    // A screen has to be switched on in the settings, and the manual has no sounds or images.
    return (kindOf(code) ?? "screen") === "screen" || code.includes("asset(") ? undefined : mod;
  });
}
