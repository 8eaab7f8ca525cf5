// Samples of what the site stores: node browser.js FOLDER writes FOLDER/browser.json, with a link
// to a mod, and all that the browser holds once a draft and FOLDER's settings have been saved.
import { readFile, writeFile } from "node:fs/promises";
import { withSourcesPage } from "../../tests/web/sources_page.js";

const folder = process.argv[2];
const settings = await readFile(`${folder}/settings.txt`, "utf8");
const mod = {
  main: "rain.lua",
  files: { "rain.lua": 'return { kind = "mode", title = "雨" }\n', "art/dot.png": "/+8A" },
};

async function store({ settings, mod }) {
  const { Drafts } = await import("/playground/drafts.js");
  const { SETTINGS, storeName } = await import("/saves/saves.js");
  const { Store } = await import("/saves/store.js");
  const { toFragment } = await import("/page/shared_mod.js");
  new Drafts(() => {}).save(Drafts.from(mod));
  const saves = await Store.open(storeName("player"));
  const bytes = new TextEncoder().encode(settings);
  await saves.write(new Map([[SETTINGS, { version: crypto.randomUUID(), bytes }]]));

  const answer = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open(saves.name);
  await answer(opening);
  const { name, version, objectStoreNames } = opening.result;
  const stores = {};
  for (const each of objectStoreNames) {
    const rows = opening.result.transaction(each).objectStore(each);
    const [keys, values] = [rows.getAllKeys(), rows.getAll()];
    await answer(values);
    const plain = (value) =>
      value instanceof Uint8Array ? { bytes: btoa(String.fromCharCode(...value)) } : value;
    stores[each] = Object.fromEntries(keys.result.map((key, i) => [key, plain(values.result[i])]));
  }
  const link = await toFragment(mod);
  return { mod, link, localStorage: { ...localStorage }, indexedDB: { name, version, stores } };
}

const sample = await withSourcesPage((page) => page.evaluate(store, { settings, mod }));
await writeFile(`${folder}/browser.json`, `${JSON.stringify(sample)}\n`);
