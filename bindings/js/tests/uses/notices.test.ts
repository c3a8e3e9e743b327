import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const folder = join(process.env.MAZEWAY_PROJECT ?? "", "node_modules/mazeway");
const read = (name: string) => readFileSync(join(folder, name), "utf8");

test("the package has its notices, and every script points to them", () => {
  assert.match(read("NOTICES.txt"), /Noto Sans[^]*standard library[^]*Permission is hereby/);
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.includes("index.js"));
  for (const name of scripts) assert.match(read(name).slice(0, 100), /^\/\*!.*NOTICES\.txt/, name);
});

test("the package's README links to no page that the package lacks", () => {
  assert.match(read("README.md"), /the reader's `notes` and `doubts`/);
  assert.doesNotMatch(read("README.md"), /\.md\b/);
});
