// Mods in links.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { fromFragment, LIMITS, toFragment, toPlay } from "../../../web/page/shared_mod.js";

const linkOf = (text) => `#mod=${deflateSync(text).toString("base64url")}`;
const modOf = (text, others) => ({ main: "a.lua", files: { "a.lua": text, ...others } });

test("a mod comes out of its link as it went in", async () => {
  const mod = modOf('-- "日本語" 🙂 \0\r\n', { "lib/雨.lua": "", "dot.png": "/+8A" });
  const fragment = await toFragment(mod);
  assert.match(fragment, /^#mod=[\w-]+$/);
  assert.deepEqual(await fromFragment(fragment), mod);
  for (let end = 5; end < fragment.length; end++) {
    await assert.rejects(fromFragment(fragment.slice(0, end)), /damaged/);
  }
});

test("the largest mod that can be shared can be opened, and no larger", async () => {
  const room = LIMITS.bytes - JSON.stringify({ version: 1, ...modOf("") }).length;
  const largest = modOf("a".repeat(room));
  assert.deepEqual(await fromFragment(await toFragment(largest)), largest);
  const larger = modOf("a".repeat(room + 1));
  await assert.rejects(toFragment(larger), /limit of 256 KB/);
  await assert.rejects(
    fromFragment(linkOf(JSON.stringify({ version: 1, ...larger }))),
    /limit of 256 KB/,
  );
  await assert.rejects(fromFragment(linkOf(Buffer.alloc(20e6))), /limit of 256 KB/);
  const noise = modOf(randomBytes(30000).toString("hex"));
  await assert.rejects(toFragment(noise), /limit is 32,000 characters/);
  await assert.rejects(fromFragment(linkOf(JSON.stringify(noise))), /limit is 32,000 characters/);
});

test("a link that holds no proper mod is refused", async () => {
  const paths = [
    "../b.lua",
    "/b.lua",
    "b/../../c.lua",
    "b\\c.lua",
    "A.LUA",
    "a.lua/b.lua",
    "b\n.lua",
    "__proto__",
  ];
  const values = [
    null,
    1,
    { main: "b.lua", files: { "a.lua": "" } },
    modOf(1),
    ...paths.map((path) => modOf("", { [path]: "" })),
  ];
  for (const value of values)
    await assert.rejects(fromFragment(linkOf(JSON.stringify(value))), /It has/);
});

test("a link with random changes is refused in words, or gives files inside its mod", async () => {
  const sound = { version: 1, main: "a/main.lua", files: { "a/main.lua": "é", "b.png": "AAAA" } };
  const words = [
    '"',
    "\\",
    "/",
    ".",
    "..",
    "\\u0000",
    "null",
    "1",
    "[]",
    "{}",
    ",",
    ":",
    "__proto__",
  ];
  let state = 1;
  const below = (/** @type {number} */ count) => (state = (state * 48271) % 0x7fffffff) % count;
  const change = (/** @type {string} */ text) => {
    const at = below(text.length);
    return text.slice(0, at) + words[below(words.length)] + text.slice(at + below(8));
  };
  let accepted = 0;
  for (let left = Number(process.env.LUAMINO_FUZZ_LINKS ?? 300); left > 0; left--) {
    const json = change(below(2) ? JSON.stringify(sound) : change(JSON.stringify(sound)));
    const link = linkOf(json);
    const mod = await fromFragment(below(8) ? link : change(link)).catch((problem) => {
      assert.equal(problem.constructor, Error, `${json}: ${problem}`);
    });
    if (!mod) continue;
    accepted++;
    for (const path of Object.keys(toPlay(mod).options.files)) {
      assert.match(path, /^\/mods(\/[^/.\\][^/\\]*){2,}$/, json);
    }
  }
  assert.ok(accepted > 0);
});
