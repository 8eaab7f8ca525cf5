import assert from "node:assert/strict";
import { test } from "node:test";
import { Mirror } from "../../../web/saves/mirror.js";

test("of two pulls that overlap, the later one's version stays", async () => {
  const nodes = new Map();
  const files = {
    node: (path) => nodes.get(path),
    write: (path, bytes) => nodes.set(path, { bytes, usedBytes: bytes.length }),
  };
  const versions = ["old", "new"];
  const store = {
    async read() {
      const version = versions.shift();
      return new Map([["/records", { version, bytes: version }]]);
    },
  };
  const mirror = new Mirror(files, store);
  await Promise.all([mirror.pull(() => true), mirror.pull(() => true)]);
  assert.equal(nodes.get("/records").bytes, "new");
});
