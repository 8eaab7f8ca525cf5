// The game's page under a phone's screen and touches, as Chromium emulates them.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { embed, hasSaved, shows, startSite, takeToDesktop } from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

async function onPhone(t, options) {
  const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
  const context = await site.profile(t, phone);
  const page = await embed(site, context, options);
  const input = await context.newCDPSession(page);
  /** A finger goes through some points, in no time: a slow touch would repeat its move. */
  function touch(first, ...rest) {
    const timestamp = Date.now() / 1000;
    const send = (type, ...touchPoints) =>
      input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    return Promise.all([
      send("touchStart", first),
      ...rest.map((point) => send("touchMove", point)),
      send("touchEnd"),
    ]);
  }
  async function buttonOf(action) {
    const box = await page.locator(`[data-action="${action}"]`).boundingBox();
    return { x: box.x + 10, y: box.y + 10 };
  }
  return {
    page,
    touch,
    buttonOf,
    back: () => page.getByRole("button", { name: "Back or pause" }).tap(),
  };
}

test("a sprint of 40 lines is finished by touch", async (t) => {
  const queue = ["I", ...Array(100).fill("O")].join();
  const { page, touch, buttonOf, back } = await onPhone(t, {
    words: ["play", "sprint", "--queue", queue],
  });
  await shows(page, "play", "running");
  const buttons = {};
  for (const action of ["hold", "left", "right", "hard"]) buttons[action] = await buttonOf(action);
  await touch(buttons.hold);
  await back();
  await shows(page, "play", "paused");
  await back();
  await shows(page, "play", "running");
  for (let piece = 0; piece < 100; piece++) {
    const columns = (piece % 5) * 2 - 4;
    const moves = Array(Math.abs(columns)).fill(columns < 0 ? "left" : "right");
    await Promise.all([...moves, "hard"].map((action) => touch(buttons[action])));
  }
  await shows(page, "play", "over");
  await hasSaved(page);
  const [{ mode, status, lines }] = (await takeToDesktop(t, page)).games;
  assert.deepEqual([mode, status, lines], ["sprint", "won", 40]);
});

test("a drag scrolls the menu, and taps choose from it", async (t) => {
  const modes = Array.from({ length: 40 }, (_, index) => [
    `/home/player/mods/trial${index + 10}.lua`,
    `return { kind = "mode", title = "Qqq ${index + 10}", on_lock = function() print(${index}) end }`,
  ]);
  /** The number of the mode that lies at a point of the list, after a finger has gone some way. */
  async function choose(...path) {
    const { page, touch, buttonOf } = await onPhone(t, { files: Object.fromEntries(modes) });
    await shows(page, "menu");
    await page.keyboard.type("qqq");
    const drawn = () =>
      page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    await drawn();
    if (path.length > 0) await touch(...path);
    await drawn();
    // The first tap chooses, and the second plays.
    while (!(await page.locator('.luamino[data-screen="play"]').count())) {
      await touch({ x: 200, y: 200 });
      await drawn();
    }
    await shows(page, "play", "running");
    await touch(await buttonOf("hard"));
    const number = await (await page.waitForFunction(() => heard.printed[0])).jsonValue();
    await page.close();
    return Number(number);
  }
  const rows =
    (await choose(...[320, 280, 200, 120].map((y) => ({ x: 200, y })))) - (await choose());
  t.diagnostic(`200 pixels scrolled ${rows} rows`);
  assert.ok(rows >= 4, `${rows} rows`);
});
