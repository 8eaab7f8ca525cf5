import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { SITE } from "../../../packaging/web/serve.js";
import { fromFragment } from "../../../web/page/shared_mod.js";
import { desktop } from "../support.js";

test("every snippet that the manual offers to play has all that it needs", async (t) => {
  const home = desktop(t);
  const pages = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".html"));
  const links = pages.flatMap(
    (name) => readFileSync(`${SITE}/${name}`, "utf8").match(/(?<=\.html)#mod=[\w-]+/g) ?? [],
  );
  assert.ok(links.length > 40);
  for (const [index, link] of links.entries()) {
    const { main, files } = await fromFragment(link);
    if (/^.*with mistakes/.test(files[main])) continue;
    for (const [path, text] of Object.entries(files)) {
      const file = `${home.folder}/${index}/${path}`;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    assert.doesNotThrow(() => home.run("sim", `${index}/./${main}`, "--frames", "1"));
  }
});
