// Gathers the licences of all that the site contains.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";

/** Debian's packages that the site takes source or fonts from, besides those of libraries.sh. */
const FROM_DEBIAN = ["liblua5.4-dev", "fonts-inter", "fonts-noto-cjk"];

/**
 * The text of licences.txt.
 * @param {string} folder has a file for each C library
 * @param {string[]} bundled the paths of the files that went into the site's scripts
 */
export function licencesText(folder, bundled) {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const packages = bundled.flatMap(
    (path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const texts = [
    ["Luamino", "LICENSE"],
    ["Emscripten", `${emscripten}/LICENSE`],
    ["musl", `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
    ...[...new Set(packages)]
      .sort()
      .map((path) => [path.replace(/.*node_modules\//, ""), `${path}/LICENSE`]),
    ...FROM_DEBIAN.map((name) => [name, `/usr/share/doc/${name}/copyright`]),
    ...fs.readdirSync(folder).map((name) => [name.replace(/\.txt$/, ""), `${folder}/${name}`]),
    // Inter's file names this text, and does not hold it.
    ["Apache-2.0", "/usr/share/common-licenses/Apache-2.0"],
  ].map(([name, path]) => `==== ${name} ====\n\n${fs.readFileSync(path, "utf8")}\n`);
  const credit =
    "Portions of this software are copyright The FreeType Project (www.freetype.org). " +
    "All rights reserved.\n\n";
  // The mark tells a browser that the file is UTF-8, where its server does not.
  return "\ufeff" + credit + texts.join("");
}
