// What browsers may do to a page: refuse sound, close its storage, or be too old.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  embed,
  hasSaved,
  open,
  playing,
  pressUntilOver,
  shows,
  startSite,
  takeToDesktop,
} from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

/** Starts a game that one drop ends, in a page that has first run `script`. */
async function playAfter(t, script) {
  const context = await site.profile(t, { viewport: { width: 320, height: 240 } });
  await context.addInitScript(script);
  const rules = 'scene = "plain", gravity = 0, goal = { pieces = 1 }';
  const page = await embed(site, context, playing(rules));
  await shows(page, "play", "running");
  return page;
}

test("sound starts at the first key that the browser accepts, and ends with the game", async (t) => {
  const page = await playAfter(t, () => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
        this.suspend();
      }
      async resume() {
        if (window.event?.key === "8") return super.resume();
      }
    };
  });
  await page.waitForFunction(() => contexts[0]?.state === "suspended");
  await page.keyboard.press("9");
  await page.keyboard.press("8");
  await page.waitForFunction(() => contexts[0].state === "running");
  await page.evaluate(() => game.close());
  await page.waitForFunction(() => contexts[0].state === "closed");
  assert.ok(await page.evaluate(() => game.program.gl.isContextLost()));
});

test("a gamepad plays though the page was told of it before the game began", async (t) => {
  const page = await playAfter(t, () => {
    const buttons = [...Array(17)].map(() => ({ value: 0 }));
    window.pad = { index: 0, id: "Trial pad", mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [{ ...pad, timestamp: performance.now() }];
  });
  await page.evaluate(() => (pad.buttons[12].value = 1));
  await shows(page, "play", "over");
});

test("a page that may not use gamepads plays, and Ctrl+V pastes in any layout", async (t) => {
  const page = await playAfter(t, () => {
    navigator.getGamepads = () => {
      throw new DOMException("not allowed", "SecurityError");
    };
  });
  const goesToBrowser = (code, key) =>
    page.evaluate((init) => game.view.area.dispatchEvent(new KeyboardEvent("keydown", init)), {
      code,
      key,
      ctrlKey: true,
      cancelable: true,
    });
  assert.equal(await goesToBrowser("KeyB", "и"), false);
  assert.equal(await goesToBrowser("KeyV", "м"), true);
});

test("saves outlast a lost connection, and the browser is asked to keep them", async (t) => {
  const page = await playAfter(t, () => {
    window.asked = 0;
    if (isSecureContext) navigator.storage.persist = async () => asked++;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...words) {
      window.database ??= this;
      return transaction.apply(this, words);
    };
  });
  assert.equal(await page.evaluate(() => asked), 0);
  await page.evaluate(() => {
    database.close();
    database.dispatchEvent(new Event("close"));
  });
  await pressUntilOver(page, "Space");
  await hasSaved(page);
  await page.waitForFunction(() => asked === 1);
  assert.equal(await page.innerText(".luamino-notices"), "");
});

test("if the stored saves are deleted, the page says so and can still export them", async (t) => {
  const page = await playAfter(t, () => {});
  await pressUntilOver(page, "Space");
  await hasSaved(page);
  await page.evaluate(async () => {
    const request = indexedDB.deleteDatabase("luamino saves: player");
    await new Promise((resolve) => (request.onsuccess = resolve));
    game.files.write("/home/player/note.txt", "changed");
    game.view.area.dispatchEvent(new FocusEvent("focusout"));
    game.view.area.dispatchEvent(new FocusEvent("focusin"));
  });
  await page.getByText("storage is full or has failed").waitFor();
  await page.getByRole("button", { name: "Close" }).click();
  assert.equal((await takeToDesktop(t, page)).games.length, 1);
});

test("a browser that is too old is told which will do, whatever the link", async (t) => {
  const context = await site.profile(t);
  await context.addInitScript(() => {
    delete String.prototype.toWellFormed;
    delete window.DecompressionStream;
  });
  for (const link of ["", "#mod=eJwDAAAAAAE"]) {
    await (await open(site, context, link)).getByText("needs Chrome 111").waitFor();
  }
});
