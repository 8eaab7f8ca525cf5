// All that ships or that the site offers has to draw in WebGL 2, whose shaders are stricter.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { starts } from "../../packaging/web/playground.js";
import { toPlay } from "../../web/page/shared_mod.js";
import { desktop, startSite } from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

/** Plays each game for some frames, and returns whatever went wrong in any. */
async function drawAll(t, games) {
  const page = await (await site.profile(t, { viewport: { width: 320, height: 240 } })).newPage();
  await page.goto(`${site.url}empty.html`);
  const play = async ({ words, files }) => {
    const { Game } = await import("./game.js");
    const problems = [];
    const hear = (problem) => problem && problems.push(problem.message);
    const game = await Game.start(document.body, {
      words,
      files,
      saves: null,
      onFault: hear,
      onWarning: hear,
    });
    const { area, canvas } = game.view;
    while (!area.dataset.screen && !game.hasEnded) await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 6; frame++) {
      game.keyboard.send("space", frame === 1);
      await new Promise(requestAnimationFrame);
    }
    if (game.hasEnded) problems.push(area.innerText);
    const error = canvas.getContext("webgl2").getError();
    if (error) problems.push(`WebGL error ${error}`);
    await game.close();
    return problems;
  };
  const problems = [];
  for (const options of games) {
    for (const problem of await page.evaluate(play, options))
      problems.push(`${options.words}: ${problem}`);
  }
  assert.ok(games.length > 0);
  return problems;
}

test("every shipped scene and theme draws", async (t) => {
  const listed = desktop(t).run("list", "--json");
  const looks = JSON.parse(listed).filter(({ kind }) => kind === "scene" || kind === "theme");
  assert.deepEqual(
    await drawAll(
      t,
      looks.map(({ id }) => ({ words: ["play", id] })),
    ),
    [],
  );
});

test("a shader that only the desktop would take is named, with its line", async (t) => {
  const code = `local TINT = luamino.shader([[
    vec3 paint(vec2 at) {
      return vec3(at.x * 2);
    }]])
    return { kind = "mode", on_draw = function(game, canvas) canvas:shader(TINT, 0, 0, 5, 5) end }`;
  const problems = await drawAll(t, [
    { words: ["play", "/tint.lua"], files: { "/tint.lua": code } },
  ]);
  assert.match(problems.join(), /tint.lua:3: /);
});

test("every example and template of the playground plays", async (t) => {
  assert.deepEqual(
    await drawAll(
      t,
      starts().map(({ mod }) => toPlay(mod).options),
    ),
    [],
  );
});
