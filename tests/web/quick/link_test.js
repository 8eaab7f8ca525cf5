// What the page's address asks for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { followLink } from "../../../web/page/link.js";

const SITE = "https://example.org/game/";

/** Follows an address of the site, where every file that is fetched holds `bytes`. */
function follow(context, query, bytes = "return {}") {
  const page = new URL(SITE + query);
  globalThis.location = page;
  context.mock.method(globalThis, "fetch", async () => new Response(bytes));
  return followLink(page);
}

test("an address names a mode, a mod or a replay", async (context) => {
  assert.deepEqual(await follow(context, "?mode=sprint"), { words: ["play", "sprint"] });
  assert.deepEqual(await follow(context, "?mode=--terminal"), { words: [] });
  const mod = await follow(context, "?mod=a/rain%2520fall.lua", "PK");
  assert.deepEqual(mod.words, ["play", "/home/player/mods/rain fall.zip"]);
  const replay = await follow(context, "?replay=best.replay");
  assert.deepEqual(replay.words, ["replay", "/link/best.replay"]);
  for (const wrong of ["file:///a.lua", "https://a:b/"]) {
    const message = `${wrong}: expected a web address`;
    await assert.rejects(follow(context, `?mod=${wrong}`), { message });
  }
});

test("a changed address is refused in words, or gives one file in its place", async (context) => {
  const sound = ["?mode=a/b&mod=mods/a.lua", "?replay=https://example.com/a.replay", "?mode=zen"];
  const words = "/ . .. % %25 %252f %2500 %255c %ff & = # ? - -- + : // file: [ .zip 雨".split(" ");
  let state = 1;
  const below = (count) => (state = (state * 48271) % 0x7fffffff) % count;
  const change = (text) => {
    const at = 1 + below(text.length);
    return text.slice(0, at) + words[below(words.length)] + text.slice(at + below(8));
  };
  let accepted = 0;
  for (let left = Number(process.env.LUAMINO_FUZZ_LINKS ?? 300); left > 0; left--) {
    const query = change(change(change(sound[below(sound.length)])));
    const options = await follow(context, query).catch((problem) => {
      assert.equal(problem.constructor, Error, `${query}: ${problem}`);
    });
    context.mock.reset();
    if (!options) continue;
    const paths = Object.keys(options.files ?? {});
    for (const path of paths) {
      assert.match(path, /^\/(link|home\/player\/mods)\/[^/.\\\p{Cc}][^/\\\p{Cc}]*$/u, query);
      accepted++;
    }
    const [operand = "a"] = options.words.slice(1);
    assert.ok(paths.includes(operand) || /^[^-/.][^.]*$/.test(operand), query);
  }
  assert.ok(accepted > 0);
});
