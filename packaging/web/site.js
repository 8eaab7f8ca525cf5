// usage: node site.js LICENCES CACHE
// Puts build-web/site together from the linked program, the scripts, the fonts, web/ and docs/.
import { build } from "esbuild";
import * as fs from "node:fs";
import { gzipSync } from "node:zlib";
import { bundledFonts, fetchedFonts } from "./fonts.js";
import { licencesText } from "./licences.js";
import { writeManual } from "./manual.js";
import { meter } from "./meter.js";
import { names, starts } from "./playground.js";

const [licences, cache] = process.argv.slice(2);
const LINKED = "build-web/src/web/program";
const BUILT = "build-web/built";
const SITE = "build-web/site";

/** Each becomes a file of the same name in the site. What they share is split off. */
const ENTRIES = [
  "web/main.js",
  "web/exported.js",
  "web/game.js",
  "web/game.css",
  "web/playground.js",
  "web/playground.css",
  "web/manual.css",
];

/** The scripts that a browser has no use for. */
const LEFT_OUT = /^scripts\/(bench|terminal|types|host\/export|host\/server)\//;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries
    .flatMap((entry) => (entry.isDirectory() ? filesUnder : String)(`${folder}/${entry.name}`))
    .sort();
}

/** @param {string} path */
const changedAt = (path) => fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function writeCode() {
  const sources = [`${LINKED}.wasm`, "packaging/web/meter.js"];
  if (sources.every((path) => changedAt(path) < changedAt(`${BUILT}/code.bin`))) return;
  meter(`${LINKED}.wasm`, `${BUILT}/code.wasm`);
  const code = fs.readFileSync(`${BUILT}/code.wasm`);
  fs.writeFileSync(`${BUILT}/code.bin`, gzipSync(code, { level: 9 }));
}

/** In the form that web/program/load.js unpacks. */
function writeData() {
  const paths = ["scripts", "shaders"].flatMap(filesUnder).filter((path) => !LEFT_OUT.test(path));
  const fonts = Object.entries(bundledFonts(`${cache}/web-fonts`));
  const files = [
    ...paths.map((path) => ({ path, bytes: fs.readFileSync(path) })),
    ...fonts.map(([name, path]) => ({ path: `fonts/${name}.otf`, bytes: fs.readFileSync(path) })),
  ];
  const index = JSON.stringify(files.map(({ path, bytes }) => [path, bytes.length])) + "\n";
  const data = Buffer.concat([Buffer.from(index), ...files.map(({ bytes }) => bytes)]);
  fs.writeFileSync(`${BUILT}/data.bin`, gzipSync(data, { level: 9 }));
}

function writeFonts() {
  const fonts = fetchedFonts(`${cache}/web-fonts`);
  for (const [name, path] of Object.entries(fonts)) fs.cpSync(path, `${SITE}/fonts/${name}.bin`);
  fs.writeFileSync(`${BUILT}/fonts.json`, JSON.stringify(Object.keys(fonts)));
}

fs.rmSync(SITE, { recursive: true, force: true });
fs.mkdirSync(BUILT, { recursive: true });
writeCode();
writeData();
writeFonts();
fs.cpSync(`${LINKED}.js`, `${BUILT}/program.js`);
fs.writeFileSync(`${BUILT}/starts.json`, JSON.stringify(starts()));
fs.writeFileSync(`${BUILT}/names.json`, JSON.stringify(names()));
await writeManual(SITE);
for (const page of ["index.html", "playground.html"]) fs.cpSync(`web/${page}`, `${SITE}/${page}`);
fs.cpSync("packaging/luamino.svg", `${SITE}/icon.svg`);
const { metafile } = await build({
  entryPoints: ENTRIES,
  outdir: SITE,
  alias: { built: `./${BUILT}` },
  loader: { ".bin": "file" },
  bundle: true,
  splitting: true,
  format: "esm",
  // These are too old to play. But they have to read the code, to be told so.
  target: ["chrome86", "firefox90", "safari15"],
  charset: "utf8",
  minify: true,
  metafile: true,
});
fs.writeFileSync(`${SITE}/licences.txt`, licencesText(licences, Object.keys(metafile.inputs)));
