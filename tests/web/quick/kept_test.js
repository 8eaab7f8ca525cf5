// The site opens what that of each release stored, and leaves alone what a later one has.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { fromFragment, VERSION } from "../../../web/page/shared_mod.js";
import { withSourcesPage } from "../sources_page.js";

const KEPT = new URL("../../host/records/kept/", import.meta.url);
const read = (path) => readFileSync(new URL(path, KEPT), "utf8");

/** Gives the page's browser the storage of a sample. */
async function restore(sample) {
  Object.assign(localStorage, sample.localStorage);
  const { name, version, stores } = sample.indexedDB;
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [each, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(each);
      for (const [key, value] of Object.entries(rows)) {
        const bytes = value.bytes && Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt(0));
        store.put(bytes ?? value, key);
      }
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

/** What the playground lists, and the settings that a game starts with or is told in their place. */
async function open() {
  const { Drafts } = await import("/playground/drafts.js");
  const { openSaves } = await import("/saves/open.js");
  const { SETTINGS } = await import("/saves/saves.js");
  const [nodes, notices] = [new Map(), []];
  const files = {
    node: (path) => nodes.get(path),
    write: (path, bytes) => nodes.set(path, { bytes, usedBytes: bytes.length }),
  };
  await openSaves(
    undefined,
    files,
    { paths: () => [] },
    { notice: (_, text) => notices.push(text) },
  );
  const drafts = new Drafts(() => {}).all().map(({ main, files }) => ({ main, files }));
  return { drafts, notices, settings: new TextDecoder().decode(nodes.get(SETTINGS)?.bytes) };
}

const releases = readdirSync(KEPT).filter((each) =>
  existsSync(new URL(`${each}/browser.json`, KEPT)),
);
assert.ok(releases[0], "there are no samples");

for (const release of releases) {
  const sample = JSON.parse(read(`${release}/browser.json`));
  test(`the link, the draft and the saves of ${release} open`, async () => {
    assert.deepEqual(await fromFragment(sample.link), sample.mod);
    const opened = await withSourcesPage(async (page) => {
      await page.evaluate(restore, sample);
      return page.evaluate(open);
    });
    const settings = read(`${release}/settings.txt`);
    assert.deepEqual(opened, { drafts: [sample.mod], notices: [], settings });
  });
}

test("a later release's link, draft and saves are refused, and stay as they are", async () => {
  const sample = JSON.parse(read(`${releases[0]}/browser.json`));
  const newer = JSON.stringify({ ...sample.mod, version: VERSION + 1 });
  const link = `#mod=${deflateSync(newer).toString("base64url")}`;
  await assert.rejects(fromFragment(link), /newer version of Luamino/);
  sample.localStorage = { "luamino draft 1-2": newer };
  sample.indexedDB.version = 1000;
  await withSourcesPage(async (page) => {
    await page.evaluate(restore, sample);
    const { drafts, notices } = await page.evaluate(open);
    assert.deepEqual(drafts, []);
    assert.match(notices.join(), /newer version/);
    const left = await page.evaluate(async (mod) => {
      const drafts = new (await import("/playground/drafts.js")).Drafts(() => {});
      const isSaved = drafts.save({ ...mod, id: "1-2" });
      drafts.remove("1-2");
      const [{ version }] = await indexedDB.databases();
      return { isSaved, version, stored: { ...localStorage } };
    }, sample.mod);
    assert.deepEqual(left, { isSaved: false, version: 1000, stored: sample.localStorage });
  });
});
