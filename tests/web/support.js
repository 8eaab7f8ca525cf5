// What the browser's tests share: the site on a sub-path of a server, Chromium, and the desktop game.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve, SITE } from "../../packaging/web/serve.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const FOLDER = "/some/folder/";

/** A page for tests that start the game themselves. */
const EMPTY_PAGE = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <link rel="stylesheet" href="game.css"><link rel="icon" href="icon.svg">
  <body style="position: fixed; inset: 0; margin: 0">`;

/** Nothing should take so long even on a loaded machine; it only ends a test that has failed. */
const PATIENCE = 180000;

export async function startSite() {
  const extra = new Map([["empty.html", EMPTY_PAGE]]);
  const served = [];
  const server = await serve(0, async (path) => {
    if (!path.startsWith(FOLDER)) throw new Error("not found");
    const name = path.slice(FOLDER.length);
    const body = extra.get(name) ?? (await readFile(`${SITE}/${name}`));
    served.push({ name, size: body.length });
    return body;
  });
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--enable-unsafe-swiftshader",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    /** More files to serve, by their names. */
    extra,
    /** What has been served, as { name, size }. */
    served,
    /** A browser profile of its own. An uncaught error in one of its pages fails the test. */
    async profile(t, options) {
      const context = await browser.newContext({
        viewport: { width: 640, height: 480 },
        ...options,
      });
      context.setDefaultTimeout(PATIENCE);
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error()));
      t?.after(async () => {
        await context.close();
        if (errors[0]) throw errors[0];
      });
      return context;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Waits until the game shows a screen, and for a game's screen a state such as "running". */
export async function shows(page, screen, state = "") {
  const wanted = page.locator(`.luamino[data-screen="${screen}"][data-state="${state}"]`);
  const stopped = page.locator(".luamino-cover:visible button");
  await wanted.or(stopped).first().waitFor();
  if (await stopped.count()) throw new Error(await page.innerText(".luamino-cover"));
}

/** Starts the game in an empty page, as `game`. `heard` gathers what it tells the page. */
export async function embed(site, context, options) {
  const page = await context.newPage();
  await page.goto(`${site.url}empty.html`);
  await page.evaluate(async (options) => {
    const { Game } = await import("./game.js");
    const heard = (window.heard = { faults: [], warnings: [], printed: [] });
    window.game = await Game.start(document.body, {
      ...options,
      onFault: (fault) => heard.faults.push(fault),
      onWarning: (warning) => heard.warnings.push(warning),
      onPrint: (line) => heard.printed.push(line),
    });
  }, options);
  return page;
}

export function prints(page, line) {
  return page.waitForFunction((line) => window.heard.printed.includes(line), line);
}

/** Presses a key again and again until the game is over, since a countdown ignores it. */
export async function pressUntilOver(page, key) {
  while (!(await page.locator('.luamino[data-state="over"]').count())) {
    if (await page.locator(".luamino-cover:visible button").count()) await shows(page, "play");
    await page.keyboard.press(key, { delay: 30 });
  }
}

export async function choose(page, label) {
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: label }).click();
}

/** The desktop game, with an empty home in `folder`. `run` returns what a command prints. */
export function desktop(t) {
  const folder = mkdtempSync(`${tmpdir()}/luamino-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const options = { cwd: folder, env: { ...process.env, LUAMINO_HOME: folder }, encoding: "utf8" };
  return {
    folder,
    run: (...words) => execFileSync(`${ROOT}build/luamino`, words, options),
    lua: (...words) => execFileSync(`${ROOT}build/tests/run-lua`, words, options),
  };
}

/** Exports a page's saves, and returns a desktop game that has imported them, with their `games`. */
export async function takeToDesktop(t, page) {
  const home = desktop(t);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Export saves"),
  ]);
  await download.saveAs(`${home.folder}/browser.saves`);
  home.run("saves", "import", "browser.saves");
  return { ...home, games: JSON.parse(home.run("records", "--json")) };
}

export const mode = (body) => `return { kind = "mode", title = "Trial", ${body} }`;

/** The options that start a game of a mode, which is in /mod.lua. */
export const playing = (body) => ({
  words: ["play", "/mod.lua"],
  files: { "/mod.lua": mode(body) },
});

export const SHORT = "goal = { pieces = 2 }";

export async function open(site, context, query = "") {
  const page = await context.newPage();
  await page.goto(site.url + query);
  return page;
}

/** Opens the site as a new player does, who is first asked about keys. */
export async function openMenu(site, context) {
  const page = await open(site, context);
  await shows(page, "key_presets");
  await page.keyboard.press("Enter");
  await shows(page, "menu");
  return page;
}

export async function pick(page, label, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, label)]);
  await chooser.setFiles(path);
}

/** Waits until the browser's storage has a file whose path matches, or has none. */
export async function stores(page, pattern, wanted = true, saves = "player") {
  const look = async ([source, name]) => {
    const answer = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open(`luamino saves: ${name}`));
    const paths = await answer(
      database.transaction("versions").objectStore("versions").getAllKeys(),
    );
    database.close();
    return paths.some((path) => new RegExp(source).test(path));
  };
  while ((await page.evaluate(look, [pattern.source, saves])) !== wanted)
    await page.waitForTimeout(50);
}

/** Waits until a finished game has moved from its journal to the stored records. */
export async function hasSaved(page, saves) {
  await stores(page, /records/, true, saves);
  await stores(page, /unfinished/, false, saves);
}
