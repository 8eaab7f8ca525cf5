import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SITE } from "../../../packaging/web/serve.js";

test("the site has the licences of its libraries, of those that they use, and of its fonts", () => {
  const text = readFileSync(`${SITE}/licences.txt`, "utf8");
  for (const name of ["@codemirror/view", "style-mod", "fflate", "harfbuzz", "fonts-noto-cjk"]) {
    assert.match(text.split(`==== ${name} ====\n`)[1]?.split("\n==== ")[0] ?? "", /Permission is/);
  }
  assert.match(text, /TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION/);
});
