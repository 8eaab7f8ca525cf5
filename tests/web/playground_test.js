// The playground's files, drafts and limits, in Chromium.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { toFragment } from "../../web/page/shared_mod.js";
import {
  addFile,
  editorOf,
  openPlayground,
  press,
  printed,
  retype,
  WIDE,
} from "./playground_support.js";
import { desktop, mode, open, openMenu, pick, shows, startSite, takeToDesktop } from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const showsText = (page, text) => editorOf(page).getByText(text).waitFor();

test("a mod of several files has its errors in each, and its download plays", async (t) => {
  const page = await openPlayground(site, await site.profile(t, WIDE));
  await addFile(page, "雨", "-- rain\nerror('wet')");
  await press(page, "my_mode.lua");
  await retype(page, `print(require("雨"))\n${mode("")}`);
  await page.getByRole("button", { name: /^雨.lua:2: wet/ }).click();
  assert.equal(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText(), "error('wet')");
  await retype(page, "return 'dry'");
  await printed(page, "dry");

  await addFile(page, "look.lua", 'return { kind = "scene", extends = "plain" }');
  await press(page, "my_mode.lua");
  await retype(page, `print(require("雨") .. "!")\n${mode('scene = "look"')}`);
  await printed(page, "dry!");
  await press(page, "look.lua");
  await retype(page, 'return { kind = "scene", extends = "plain",\n\non_draw = 5 }');
  await page.getByRole("button", { name: /^look.lua:3: / }).waitFor();
  await retype(page, 'return { kind = "scene", extends = "plain" }');
  await page.locator("#troubles:empty").waitFor({ state: "attached" });

  await press(page, "my_mode.lua");
  await press(page, "File…");
  await page.getByLabel("File name").fill("rain");
  await page.keyboard.press("Enter");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(download.suggestedFilename(), "rain.zip");
  const home = desktop(t);
  await download.saveAs(`${home.folder}/rain.zip`);
  assert.equal(JSON.parse(home.run("sim", "rain.zip", "--frames", "5")).status, "playing");
});

test("an example, a link or another tab loses nothing that was typed", async (t) => {
  const context = await site.profile(t, WIDE);
  const page = await openPlayground(site, context);
  await retype(page, mode("-- first\n"));
  await press(page, "Open…");
  await page.getByRole("button", { name: "Carousel" }).click();
  await showsText(page, "edges are joined");
  await shows(page, "play", "running");
  await retype(page, mode("-- second\n"));
  const linked = await toFragment({
    main: "my_mode.lua",
    files: { "my_mode.lua": mode("-- third\n") },
  });
  await page.goto(`${site.url}playground.html${linked}`);
  await showsText(page, "-- third");
  await page.goBack();
  await showsText(page, "-- second");

  const other = await open(site, context, "playground.html");
  await showsText(other, "-- second");
  await retype(other, mode("-- elsewhere\n"));
  await showsText(page, "-- elsewhere");
  await other.close();
  await press(page, "Open…");
  assert.equal(await page.locator("#drafts li").count(), 2);
  await page.getByRole("button", { name: "my_mode.lua," }).click();
  await showsText(page, "-- first");
});

test("names are completed, and too much for a link or for storage is said to be", async (t) => {
  const context = await site.profile(t, WIDE);
  await context.addInitScript(() => (Storage.prototype.setItem = () => structuredClone(Symbol())));
  const page = await openPlayground(site, context);
  for (const [typed, offered] of [
    ["game.board:remove_r", /^remove_row\(/],
    ['kind = "mode",\n  on_cle', /^on_clear/],
  ]) {
    await retype(page, typed);
    await page.keyboard.press("Control+Space");
    await page.getByRole("option").filter({ hasText: offered }).waitFor();
  }
  await page.getByText("cannot store your work").waitFor();
  await retype(page, `--[[${randomBytes(30000).toString("hex").replace(/.{80}/g, "$&\n")}]]`);
  await press(page, "Share");
  await page.getByText(/too large for a link.*32,000 characters/).waitFor();

  const huge = `#mod=${deflateSync(Buffer.alloc(20e6)).toString("base64url")}`;
  for (const name of ["", "playground.html"]) {
    const refusing = await open(site, context, name + huge);
    await refusing.getByText(/cannot be opened.*limit of 256 KB/).waitFor();
  }
});

test("Share names a mod's error, and its draft travels with exported saves", async (t) => {
  const context = await site.profile(t, WIDE);
  const page = await openPlayground(site, context);
  await retype(
    page,
    'return { kind = "mode", title = "Travels",\n  on_lock = function() n = 1 end }',
  );
  await press(page, "Share");
  await page.getByText(/has an error.*my_mode.lua:2: 'n' would be a global/).waitFor();
  await page.close();

  const home = await takeToDesktop(t, await openMenu(site, context));
  home.run("saves", "export", "desktop.saves");
  const other = await site.profile(t, WIDE);
  const game = await openMenu(site, other);
  await pick(game, "Import saves", `${home.folder}/desktop.saves`);
  await game.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("draft")));
  await game.close();
  await editorOf(await openPlayground(site, other))
    .getByText("Travels")
    .waitFor();
});
