// A player's first visit, in Chromium.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  hasSaved,
  openMenu,
  pick,
  pressUntilOver,
  shows,
  startSite,
  takeToDesktop,
} from "../support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

test("a game is played with keys, outlasts a reload, and verifies on the desktop", async (t) => {
  site.served.length = 0;
  const page = await openMenu(site, await site.profile(t));
  const bytes = site.served.reduce((sum, { size }) => sum + size, 0);
  t.diagnostic(`${bytes} bytes were fetched before the menu showed`);
  assert.ok(bytes <= 2.5e6);
  await page.keyboard.type("sprint");
  await page.keyboard.press("Enter");
  await shows(page, "play", "running");
  await pressUntilOver(page, "Space");
  await hasSaved(page);
  await page.reload();
  await shows(page, "menu");
  const home = await takeToDesktop(t, page);
  assert.deepEqual(
    home.games.map(({ mode, status }) => [mode, status]),
    [["sprint", "lost"]],
  );
  assert.equal(JSON.parse(home.run("replay", "verify", "1")).pieces, home.games[0].pieces);

  // And back again, into another browser.
  home.run("saves", "export", "desktop.saves");
  const other = await openMenu(site, await site.profile(t));
  await pick(other, "Import saves", `${home.folder}/desktop.saves`);
  await hasSaved(other);
  assert.deepEqual((await takeToDesktop(t, other)).games, home.games);
});
