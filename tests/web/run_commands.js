// Reads a JSON list of command lines, runs each in Chromium, and prints a list of their results.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { ROOT, startSite } from "./support.js";

const files = {};
for (const folder of ["examples", "tests/ports", "tests/host/replay/kept"]) {
  for (const name of readdirSync(ROOT + folder, { recursive: true })) {
    const path = `${folder}/${name}`;
    if (statSync(ROOT + path).isFile()) files[`/${path}`] = readFileSync(ROOT + path, "base64");
  }
}

const site = await startSite();
try {
  const page = await (await site.profile()).newPage();
  await page.goto(`${site.url}empty.html`);
  const results = await page.evaluate(
    async ([commands, files]) => {
      const { runCommand } = await import("./game.js");
      for (const path in files) files[path] = Uint8Array.fromBase64(files[path]);
      const results = [];
      for (const words of commands) {
        const { status, out, err } = await runCommand(words, files);
        results.push({ status, out, err });
      }
      return results;
    },
    [JSON.parse(readFileSync(0, "utf8")), files],
  );
  console.log(JSON.stringify(results));
} finally {
  await site.close();
}
