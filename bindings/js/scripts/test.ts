// Installs the packed file outside the checkout, and runs the tests on it there.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { TARBALL, inRepository, node, npm } from "./paths.js";

const project = mkdtempSync(join(tmpdir(), "mazeway-"));
const testsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.includes(".test."))
    .map((name) => join(folder, name));
const TEST = ["--test", "--test-reporter=spec"];

try {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(["install", "--offline", "--no-audit", "--no-fund", TARBALL], project);
  Object.assign(process.env, { MAZEWAY_PROJECT: project, MAZEWAY_REPOSITORY: inRepository("") });
  buildSync({
    entryPoints: ["bindings/js/tests/node", "tests/compatibility/0.2"].flatMap((folder) =>
      testsIn(inRepository(folder)),
    ),
    entryNames: "[name]",
    outdir: project,
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["mazeway"],
    tsconfigRaw: {},
  });
  node([...TEST, ...testsIn(project)], project);
  // What holds for the core holds for the full engine.
  const shared = testsIn(project).filter((file) => !/(core|full)\.test/.test(file));
  node(["--import", "mazeway/full", ...TEST, ...shared], project);
  node(["--import", "tsx", ...TEST, ...testsIn(inRepository("bindings/js/tests/uses"))]);
} finally {
  rmSync(project, { recursive: true, force: true });
}
