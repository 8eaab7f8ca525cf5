// Cuts the system's fonts into the parts that src/platform/graphics/web/font_finder.c looks for.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { gzipSync } from "node:zlib";

const INTER = "/usr/share/fonts/opentype/inter";
const NOTO = "/usr/share/fonts/opentype/noto/NotoSansCJK";

/** What comes with the program of Inter: the letters of western and central Europe, and symbols. */
const LATIN = "0-17F,2000-2BFF,FFFD";

/** Each language's face in Noto's files. The first has the forms that other text gets. */
const FACES = { ja: 0, ko: 1, zh: 2 };

/** Symbols, kana, Chinese characters, Hangul and wide forms, in blocks of 0x1000 characters. */
const BLOCKS = [..."23456789ABCDF"];

/**
 * The path of a part of a font. Cutting is slow, so parts are kept in a folder.
 * @param {string} cache
 * @param {string} font
 * @param {string[]} flags for hb-subset
 */
function cut(cache, font, ...flags) {
  const key = createHash("sha256").update(JSON.stringify([font, flags]));
  const path = `${cache}/${key.digest("hex").slice(0, 16)}.otf`;
  if (existsSync(`${path}.gz`)) return path;
  mkdirSync(cache, { recursive: true });
  execFileSync("hb-subset", [font, "--notdef-outline", ...flags, "-o", path]);
  writeFileSync(`${path}.part`, gzipSync(readFileSync(path)));
  renameSync(`${path}.part`, `${path}.gz`);
  return path;
}

/**
 * The characters beyond ASCII that some Lua files have.
 * @param {string[]} paths
 * @param {string} [more] other text
 */
function charactersOf(paths, more = "") {
  const text = paths.map((path) => readFileSync(path, "utf8")).join("") + more;
  return `--text=${[...new Set(text.match(/[^\0-~]/gu))].sort().join("")}`;
}

/**
 * What the shipped rules' `translations` have for a language.
 * @param {string} language
 */
function translationsInto(language) {
  const paths = readdirSync("scripts/rules", { recursive: true, encoding: "utf8" });
  const table = new RegExp(`^( *)${language} = \\{\\n[^]*?^\\1\\}|\\b${language} = \\{.*`, "gm");
  return paths
    .filter((path) => path.endsWith(".lua"))
    .flatMap((path) => readFileSync(`scripts/rules/${path}`, "utf8").match(table) ?? [])
    .join("");
}

/**
 * The fonts that come with the program, as paths by their names.
 * @param {string} cache
 */
export function bundledFonts(cache) {
  /** @type {Record<string, string>} */
  const fonts = {};
  for (const name of ["Inter-Regular", "Inter-SemiBold", "InterDisplay-Bold"]) {
    fonts[name] = cut(
      cache,
      `${INTER}/${name}.otf`,
      `--unicodes=${LATIN}`,
      "--layout-features+=tnum",
    );
  }
  const names = charactersOf(["scripts/ui/text/strings.lua"]);
  return { ...fonts, "NotoNames-Regular": cut(cache, `${NOTO}-Regular.ttc`, names) };
}

/**
 * The fonts that are fetched when they are needed, as paths of gzip files by their names.
 * @param {string} cache
 */
export function fetchedFonts(cache) {
  /** @type {Record<string, string>} */
  const fonts = {};
  for (const [language, face] of Object.entries(FACES)) {
    const folder = `scripts/ui/text/lang/${language}`;
    const files = readdirSync(folder).map((name) => `${folder}/${name}`);
    const used = charactersOf(files, translationsInto(language));
    for (const weight of ["Regular", "Bold"]) {
      const font = `${NOTO}-${weight}.ttc`;
      fonts[`Noto${language}-${weight}`] = cut(cache, font, `--face-index=${face}`, used) + ".gz";
    }
  }
  for (const [weight, own] of Object.entries({ Regular: "Regular", Bold: "SemiBold" })) {
    const font = `${INTER}/Inter-${own}.otf`;
    fonts[`InterRest-${weight}`] = cut(cache, font, "--unicodes=180-1FFF") + ".gz";
  }
  for (const block of BLOCKS) {
    const flags = [`--unicodes=${block}000-${block}FFF`, "--layout-features=kern"];
    fonts[`Noto${block}-Regular`] = cut(cache, `${NOTO}-Regular.ttc`, ...flags) + ".gz";
  }
  return fonts;
}
