// The playground and the manual, in Chromium.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  editorOf,
  openPlayground,
  printed,
  retype,
  sharedLink,
  WIDE,
} from "../playground_support.js";
import { pressUntilOver, shows, startSite } from "../support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const mode = (line) => `return {
  kind = "mode", title = "<b>變</b>", goal = { pieces = 2 },
  ${line}
}`;

test("a mod is edited, outlasts a reload, and is played from its link", async (t) => {
  const page = await openPlayground(site, await site.profile(t, WIDE));
  await retype(page, mode("goal ="));
  await page.getByRole("button", { name: /^my_mode.lua:4: / }).waitFor();
  assert.equal(await page.locator(".cm-line:has(.cm-lintRange-error)").innerText(), "}");

  await retype(page, `print("loaded") ${mode('on_lock = function() print("<i>locked</i>") end,')}`);
  await printed(page, "loaded");
  await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
  await shows(page, "play", "paused");
  await page.keyboard.press("Control+Enter");
  await page.locator(".luamino:focus").waitFor();
  await pressUntilOver(page, "Space");
  await printed(page, "<i>locked</i>");

  const typed = await editorOf(page).innerText();
  assert.match(typed, /end,\n}$/);
  await page.reload();
  assert.equal(await editorOf(page).innerText(), typed);
  const link = await sharedLink(page);
  await page.close();

  const friend = await site.profile(t, WIDE);
  const game = await friend.newPage();
  const output = [];
  game.on("console", (message) => output.push(message.text()));
  await game.goto(link);
  await shows(game, "play", "running");
  await pressUntilOver(game, "Space");
  assert.equal(output.filter((line) => line === "<i>locked</i>").length, 2);
  const [editing] = await Promise.all([
    friend.waitForEvent("page"),
    game.getByRole("button", { name: "Edit this mod" }).click(),
  ]);
  await editorOf(editing).getByText("on_lock").waitFor();
  assert.equal(await editorOf(editing).innerText(), typed);
});

test("a snippet of the manual opens in the playground, with the file that it uses", async (t) => {
  const page = await (await site.profile(t, WIDE)).newPage();
  await page.goto(`${site.url}manual/index.html`);
  await page.getByLabel("All pages").getByRole("link", { name: "Scenes" }).click();
  await page.locator(".snippet", { hasText: "-- cursor.lua" }).getByRole("link").click();
  await shows(page, "play", "running");
  assert.deepEqual(await page.locator("#files button").allInnerTexts(), [
    "cursor.lua",
    "cursor_scene.lua",
  ]);
  assert.equal(await page.innerText("#troubles"), "");
});

test("every link, anchor and picture of the site leads somewhere", async (t) => {
  const page = await (await site.profile(t)).newPage();
  await page.goto(`${site.url}empty.html`);
  const { broken, seen } = await page.evaluate(async (root) => {
    const pages = new Map();
    const broken = [];
    const links = new Map([[`${root}playground.html`, "the start"]]);
    for (const [link, from] of links) {
      const [address, anchor] = link.split("#");
      if (!pages.has(address)) {
        const response = await fetch(address);
        const isPage = response.headers.get("Content-Type") === "text/html";
        const parsed = new DOMParser().parseFromString(
          isPage ? await response.text() : "",
          "text/html",
        );
        pages.set(address, response.ok && parsed);
        for (const element of parsed.querySelectorAll("[href], [src]")) {
          const target = new URL(
            element.getAttribute("href") ?? element.getAttribute("src"),
            address,
          );
          if (target.origin === location.origin) links.set(target.href, address);
        }
      }
      const found = pages.get(address);
      const needsAnchor = anchor && address.includes("/manual/");
      if (!found || (needsAnchor && !found.getElementById(decodeURIComponent(anchor))))
        broken.push(`${from}: ${link}`);
    }
    return { broken, seen: [...pages.keys()].map((address) => address.slice(root.length)) };
  }, site.url);
  assert.deepEqual(broken, []);
  for (const name of ["", "manual/glossary.html", "manual/images/play.gif"])
    assert.ok(seen.includes(name), name);
});
