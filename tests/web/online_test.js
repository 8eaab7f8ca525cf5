// Online play between a page that `luamino serve` has sent and the desktop game.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { eventually, openWindow, start } from "./desktop_window.js";
import { desktop, pressUntilOver, ROOT, shows, startSite, takeToDesktop } from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

const TEAL = [0, 96, 96];

/** A colour game with a scene of its own, whose backdrop is an image. */
const LAGOON = {
  "main.lua": `return { kind = "mode", title = "Lagoon", extends = "jellies", scene = "shore",
    gravity = 0 }`,
  "shore.lua": `return { kind = "scene", extends = "plain",
    components = { backdrop = { image = asset("water.png") } } }`,
};

async function installLagoon(context, folder) {
  const page = await context.newPage();
  const png = await page.evaluate((color) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = `rgb(${color})`;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    return pen.canvas.toDataURL().split(",")[1];
  }, TEAL);
  await page.close();
  mkdirSync(`${folder}/mods/lagoon`, { recursive: true });
  for (const [name, contents] of Object.entries({
    ...LAGOON,
    "water.png": Buffer.from(png, "base64"),
  })) {
    writeFileSync(`${folder}/mods/lagoon/${name}`, contents);
  }
}

async function pixel(page, x, y) {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...png],
  );
}

async function startServer(t, home) {
  const words = "serve --listen 127.0.0.1:0 --database none --stop-on-eof".split(" ");
  const env = { ...process.env, LUAMINO_HOME: home.folder };
  return start(t, `${ROOT}build/luamino`, words, { env }).firstLine();
}

const ROOM = `app:find("online.room")`;
const CLIENT = `${ROOM}.visit.client`;

test("a window and a page finish a colour game that only the window has, and both keep it", async (t) => {
  const [home, context] = [desktop(t), await site.profile(t)];
  await installLagoon(context, home.folder);
  const host = await openWindow(t, home.folder);
  await host.ask(`app:top().name == "key_presets" and app:pop(), app:push("online") and nil`);
  host.keys("Down Down");
  host.type("Ann");
  host.keys("Down Return Up Up Up Return");
  await host.until(`${ROOM} and ${ROOM}.lobby and ${CLIENT}.room.rules ~= nil`);
  assert.equal(await host.ask(`${ROOM}.visit.hosting.reach`), "machine");
  host.keys("Down Down Return Down Return");
  host.type("Lagoon");
  host.keys("Return Down Down Left Home Return");
  await host.until(`${CLIENT}.room.rules.has_mod`);

  const page = await context.newPage();
  await page.goto(await host.ask(`${ROOM}.invitation.link`));
  await shows(page, "online.invited");
  await page.keyboard.type("Bo");
  await page.keyboard.press("Enter");
  await shows(page, "online.room", "connected");
  await page.keyboard.press("Enter");
  await host.until(`${CLIENT}.room.members[2].is_ready`);
  host.keys("Home Return");
  await shows(page, "play", "running");
  assert.deepEqual(await pixel(page, 3, 240), TEAL);
  await host.until("play and play.time > 0");
  host.keys("Left space");
  await page.keyboard.press("Space");
  await host.until("play.view.match.players[2].view.pieces > 0");

  // A reloaded page is back in its seat, and has the mod again.
  await page.reload();
  await shows(page, "play", "running");
  assert.deepEqual(await pixel(page, 3, 240), TEAL);
  await pressUntilOver(page, "Space");
  await host.until("play.state == 'over'");
  const members = await host.ask(`${CLIENT}.room.members`);
  assert.deepEqual(
    members.map(({ name, score }) => [name, score]),
    [
      ["Ann", 1],
      ["Bo", 0],
    ],
  );

  const hash = await host.ask("play.session:state().hash");
  const guest = await takeToDesktop(t, page);
  for (const side of [home, guest]) {
    const games = JSON.parse(side.run("records", "--json"));
    assert.equal(games.length, 1);
    assert.equal(JSON.parse(side.run("replay", "verify", "1")).hash, hash);
  }
});

test("a page makes a room on its own server, and being hidden does not stall its match", async (t) => {
  const home = desktop(t);
  const server = await startServer(t, home);
  const page = await (await site.profile(t)).newPage();
  await page.goto(`${server.replace("ws", "http")}/new`);
  await shows(page, "online.invited");
  await page.keyboard.press("Enter");
  await shows(page, "online.room", "connected");
  assert.match(page.url(), /\/[0-9a-z]{6}$/);
  const room = page.url().replace("http", "ws");
  const guest = await openWindow(t, home.folder, ["play", "--join", room, "--name", "Cy"]);
  await guest.until(`${ROOM}.lobby and ${CLIENT}.room.rules ~= nil`);
  guest.keys("Return");
  await guest.until(`${CLIENT}:me().is_ready`);
  await page.keyboard.press("Enter");
  await shows(page, "play", "running");

  // A hidden page gets no frames, and at worst no timers either.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = window.setTimeout = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await eventually("the guest to top out", () => {
    guest.keys("space space space");
    return guest.ask("play and play.view.match.round == 2");
  });
  assert.equal(await guest.ask(`${CLIENT}.room.members[1].is_away`), false);
});
