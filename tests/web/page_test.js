// The game's page in Chromium.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { SITE } from "../../packaging/web/serve.js";
import { keyName } from "../../web/input/key_names.js";
import {
  desktop,
  embed,
  hasSaved,
  mode,
  open,
  openMenu,
  pick,
  playing,
  pressUntilOver,
  prints,
  ROOT,
  SHORT,
  shows,
  startSite,
  stores,
  takeToDesktop,
} from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

test("two tabs each keep their games", async (t) => {
  const context = await site.profile(t);
  const tabs = [
    await embed(site, context, playing(SHORT)),
    await embed(site, context, playing(SHORT)),
  ];
  for (const tab of tabs) await shows(tab, "play", "running");
  for (const tab of tabs) {
    // As it does when the player turns to it.
    await tab.evaluate(() => {
      game.view.area.dispatchEvent(new FocusEvent("focusout"));
      game.view.area.dispatchEvent(new FocusEvent("focusin"));
    });
    await shows(tab, "play", "paused");
    await tab.keyboard.press("Escape");
    await shows(tab, "play", "running");
    await pressUntilOver(tab, "Space");
    await tab.evaluate(() => game.close());
  }
  const page = await open(site, context);
  await shows(page, "menu");
  assert.deepEqual(
    (await takeToDesktop(t, page)).games.map(({ status }) => status),
    ["won", "won"],
  );
});

test("two tabs that finish at the same moment each keep their games", async (t) => {
  const context = await site.profile(t, { viewport: { width: 320, height: 240 } });
  const slowTab = await open(site, context, "empty.html");
  await slowTab.evaluate(() => {
    navigator.locks.request("luamino saves: player records", () => new Promise(() => {}));
  });
  const tabs = [];
  while (tabs.length < 2) {
    const tab = await embed(
      site,
      context,
      playing('scene = "plain", gravity = 0, goal = { pieces = 1 }'),
    );
    await shows(tab, "play", "running");
    await tab.evaluate(() => {
      new BroadcastChannel("press").onmessage = ({ data }) => {
        for (const down of [true, false]) game.keyboard.send(data, down);
      };
    });
    tabs.push(tab);
  }
  async function pressInBoth(key, state) {
    await tabs[0].evaluate((key) => new BroadcastChannel("press").postMessage(key), key);
    for (const tab of tabs) await shows(tab, "play", state);
  }
  await pressInBoth("space", "over");
  // For longer than the desktop game would wait.
  await slowTab.waitForTimeout(7000);
  for (const tab of tabs) assert.deepEqual(await tab.evaluate(() => heard.warnings), []);
  await slowTab.close();
  await hasSaved(tabs[0]);
  await pressInBoth("r", "running");
  await pressInBoth("space", "over");
  await hasSaved(tabs[0]);
  for (const tab of tabs) await tab.close();
  const page = await open(site, context);
  await shows(page, "menu");
  assert.equal((await takeToDesktop(t, page)).games.length, 4);
});

test("an exported game opens into its mod, and keeps its own saves", async (t) => {
  const home = desktop(t);
  writeFileSync(`${home.folder}/trial.lua`, mode(SHORT));
  home.run("export", "web", "trial.lua", "out", "--runtime", SITE);
  for (const name of readdirSync(`${home.folder}/out`, { recursive: true })) {
    const path = `${home.folder}/out/${name}`;
    if (statSync(path).isFile()) site.extra.set(`out/${name}`, readFileSync(path));
  }
  const page = await open(site, await site.profile(t), "out/");
  assert.equal(await page.title(), "Trial");
  while (!(await page.locator('.luamino[data-screen="play"]').count())) {
    await page.locator(".luamino[data-screen]").press("Enter", { delay: 100 });
  }
  await pressUntilOver(page, "Space");
  const saves = `game ${await page.getAttribute("body", "data-saves")}`;
  await hasSaved(page, saves);
  await page.reload();
  await page.locator(".luamino[data-screen]").waitFor();
  assert.equal((await takeToDesktop(t, page)).games.length, 1);
});

test("music goes on playing", async (t) => {
  const context = await site.profile(t, { viewport: { width: 320, height: 240 } });
  await context.addInitScript(() => {
    window.seconds = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      const isHeard = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      if (isHeard && this.context.state === "running") seconds += this.buffer.duration;
      start.apply(this, times);
    };
  });
  const page = await embed(site, context, playing('gravity = 0, music = "crossfire"'));
  await shows(page, "play", "running");
  // No action has this key, so it makes no sound of its own.
  await page.keyboard.press("9");
  await page.waitForFunction(() => seconds > 6);
});

test("a hidden game pauses, and no other tab may take it until its own has closed", async (t) => {
  const context = await site.profile(t);
  const first = await embed(site, context, playing("on_lock = function() print('locked') end"));
  await shows(first, "play", "running");
  await first.keyboard.press("Space");
  await prints(first, "locked");
  await first.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await shows(first, "play", "paused");
  await stores(first, /unfinished/);
  const second = await embed(site, context, {});
  await shows(second, "menu");
  const mayClaim = () => {
    const [[path]] = game.files.walk("/home/player/unfinished");
    const stream = game.program.FS.open(path, "r");
    const claimed = game.program.lock(stream.fd, "claim");
    game.program.FS.close(stream);
    document.querySelector(".luamino").blur();
    document.querySelector(".luamino").focus();
    return claimed;
  };
  assert.equal(await second.evaluate(mayClaim), false);
  await first.close();
  await second.waitForFunction(mayClaim);
});

test("keys carry the browser's time stamps, however late the page gets to them", async (t) => {
  const home = desktop(t);
  const options = playing("goal = { pieces = 1 }");
  options.words.push("--record", "/keys.replay");
  const page = await embed(site, await site.profile(t), options);
  await shows(page, "play", "running");
  const gap = await page.evaluate(() => {
    const press = new KeyboardEvent("keydown", { code: "KeyC", key: "c" });
    while (performance.now() < press.timeStamp + 50);
    const drop = new KeyboardEvent("keydown", { code: "Space", key: " " });
    for (const event of [press, drop]) game.view.area.dispatchEvent(event);
    return drop.timeStamp - press.timeStamp;
  });
  await page.waitForFunction(() => game.files.node("/keys.replay"));
  const replay = await page.evaluate(() => game.files.read("/keys.replay").toBase64());
  writeFileSync(`${home.folder}/keys.replay`, replay, "base64");
  const [first, second] = JSON.parse(home.lua("tests/web/input_times.lua", "keys.replay"));
  assert.ok(Math.abs(((second - first) / 1024 / 60) * 1000 - gap) < 1, `${first} ${second} ${gap}`);
});

test("every key of the game's has a code", () => {
  const names = /\[\[(.*)\]\]/s.exec(
    readFileSync(`${ROOT}scripts/engine/util/key_names.lua`, "utf8"),
  );
  const numbered = (prefix, from, count) =>
    [...Array(count).keys()].map((n) => prefix + (from + n));
  const codes = [
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
    ...[...numbered("Digit", 0, 10), ...numbered("Numpad", 0, 10), ...numbered("F", 1, 25)],
    ...`Space Quote Comma Minus Period Slash Semicolon Equal BracketLeft Backslash BracketRight
      Backquote IntlBackslash Escape Enter Tab Backspace Insert Delete ArrowRight ArrowLeft ArrowDown
      ArrowUp PageUp PageDown Home End CapsLock ScrollLock NumLock PrintScreen Pause ContextMenu
      NumpadDecimal NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter NumpadEqual
      ShiftLeft ControlLeft AltLeft MetaLeft ShiftRight ControlRight AltRight MetaRight Lang5 IntlYen
      IntlRo NonConvert Convert KanaMode Lang1 Lang2`.split(/\s+/),
  ];
  // Browsers have no second key of that kind.
  const wanted = names[1].match(/\S+/g).filter((name) => name !== "world_2");
  assert.deepEqual(codes.map(keyName).sort(), wanted.sort());
  assert.equal(keyName("AudioVolumeMute"), undefined);
});

test("an endless loop is stopped and named, and the next good save is reloaded", async (t) => {
  const page = await embed(site, await site.profile(t), { ...playing(""), saves: null });
  await shows(page, "play", "running");
  const write = (body) => page.evaluate((text) => game.files.write("/mod.lua", text), mode(body));
  const loops = [
    "while true do end",
    "('a'):rep(40):find(('a*'):rep(40) .. 'b')",
    "local big = ('a'):rep(1 << 22) while true do local _ = big .. 'b' end",
  ];
  for (const [index, loop] of loops.entries()) {
    await write(`${"\n".repeat(index + 1)} on_start = function() ${loop} end`);
    await page.waitForFunction((line) => heard.faults.at(-1)?.line === line, index + 2);
    const fault = await page.evaluate(() => heard.faults.at(-1));
    assert.equal(fault.file, "/mod.lua");
    assert.match(fault.message, /stopped for (running|using) over/);
  }
  await write("on_start = function() print('mended') end");
  await page.waitForFunction(() => heard.faults.at(-1) === null);
});

test("a linked mod has saves of its own, and a linked replay plays", async (t) => {
  const context = await site.profile(t);
  site.extra.set("short.lua", mode(SHORT));
  const page = await open(site, context, "?mod=short.lua");
  await shows(page, "play", "running");
  await pressUntilOver(page, "Space");
  await hasSaved(page, `mod ${site.url}short.lua`);
  const home = await takeToDesktop(t, page);
  assert.equal(home.games.length, 1);
  home.run("replay", "export", "1", "short.replay");
  site.extra.set("short.replay", readFileSync(`${home.folder}/short.replay`));
  await page.goto(`${site.url}?replay=short.replay`);
  await page.locator('.luamino[data-screen="replay"]').waitFor();
  const own = await takeToDesktop(t, page);
  assert.deepEqual(own.games, []);
  assert.doesNotMatch(own.run("list"), /Trial/);

  await page.goto(`${site.url}?mod=missing.lua`);
  await page.getByText(/could not be fetched.*missing.lua: 404/).waitFor();
});

test("a mod that is dropped or picked is installed", async (t) => {
  const page = await openMenu(site, await site.profile(t));
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "日本 語.lua"));
    return transfer;
  }, mode(SHORT));
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await stores(page, /mods\/日本.語\.lua/);
  const { folder } = desktop(t);
  writeFileSync(`${folder}/picked.lua`, mode(""));
  await pick(page, "Open a mod", `${folder}/picked.lua`);
  await stores(page, /mods\/picked\.lua/);
});

test("a gamepad plays, and the game makes sounds", async (t) => {
  const context = await site.profile(t);
  await context.addInitScript(() => {
    const buttons = [...Array(17)].map(() => ({ value: 0 }));
    window.pad = { index: 0, id: "Trial pad", mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [{ ...pad, timestamp: performance.now() }];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.hasSounded ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.apply(this, times);
    };
  });
  const page = await embed(site, context, playing("goal = { pieces = 1 }"));
  await shows(page, "play", "running");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => {
    dispatchEvent(new Event("gamepadconnected"));
    pad.buttons[12].value = 1;
  });
  await shows(page, "play", "over");
  await page.waitForFunction(() => window.hasSounded);
});

test("the canvas follows the window, and fumens go through the clipboard", async (t) => {
  const options = { deviceScaleFactor: 1.5, permissions: ["clipboard-read", "clipboard-write"] };
  const page = await embed(site, await site.profile(t, options), playing("gravity = 0"));
  await shows(page, "play", "running");
  await page.setViewportSize({ width: 400, height: 300 });
  await page.waitForFunction(
    () => game.view.canvas.width === 600 && game.view.canvas.height === 450,
  );
  await page.keyboard.press("F6");
  await page.keyboard.press("F11");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("Control+c");
  while (!(await page.evaluate(() => navigator.clipboard.readText())).startsWith("v115@"));
  await page.keyboard.press("Control+v");
  await shows(page, "editor");
  assert.deepEqual(await page.evaluate(() => heard.warnings), []);
});

test("Japanese fetches its fonts, and no others", async (t) => {
  site.served.length = 0;
  const page = await embed(site, await site.profile(t, { locale: "ja-JP" }), {});
  await page.waitForFunction(() => game.files.node("/luamino/fonts/Notoja-Bold.otf"));
  await page.keyboard.press("Enter");
  await shows(page, "menu");
  assert.deepEqual(await page.evaluate(() => heard.warnings), []);
  const fonts = site.served.map(({ name }) => name).filter((name) => name.startsWith("fonts/"));
  assert.deepEqual(
    fonts.filter((name) => !name.startsWith("fonts/Notoja")),
    [],
  );
});

test("without WebGL 2, or storage, or room in it, the page says so", async (t) => {
  async function openWith(script) {
    const context = await site.profile(t);
    await context.addInitScript(script);
    return embed(site, context, playing(SHORT));
  }
  const blind = await openWith(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await blind.getByText("needs WebGL 2").waitFor();
  for (const [script, message] of [
    [
      () => (IDBFactory.prototype.open = () => structuredClone(Symbol())),
      "does not let the page store",
    ],
    [() => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort), "storage is full"],
  ]) {
    const page = await openWith(script);
    await shows(page, "play", "running");
    await pressUntilOver(page, "Space");
    await page.getByText(message).waitFor();
    assert.equal((await takeToDesktop(t, page)).games.length, 1);
    await page.close();
  }
});
