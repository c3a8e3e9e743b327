// Makes the package from the two engines that `cargo xtask npm` has compiled.

import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { packedEngine } from "./pack.js";
import { TARBALL, VERSION, inRepository, node, npm } from "./paths.js";

const folder = inRepository("target/npm/package");
const source = (name: string) => inRepository(`bindings/js/package/${name}`);

/** Each entry point, with the name of its file for a plain script tag. */
const ENTRIES = { index: "mazeway", full: "mazeway.full" };
/** What the package ships as it is, by its name there. */
const COPIED = {
  "LICENSE-MIT": "LICENSE-MIT",
  "LICENSE-APACHE": "LICENSE-APACHE",
  "NOTICES.txt": "notices/web.txt",
};

const entry = (name: string) => ({ types: `./${name}.d.ts`, default: `./${name}.js` });
const MANIFEST = {
  name: "mazeway",
  version: VERSION,
  description: "The provably best way through a maze or grid, or the reason there is none",
  keywords: ["pathfinding", "maze", "grid", "astar", "game", "puzzle", "webassembly"],
  license: "MIT OR Apache-2.0",
  type: "module",
  engines: { node: ">=20" },
  main: "./index.js",
  types: "./index.d.ts",
  unpkg: `./${ENTRIES.index}.global.js`,
  jsdelivr: `./${ENTRIES.index}.global.js`,
  exports: {
    ".": entry("index"),
    "./full": entry("full"),
    "./*.global.js": "./*.global.js",
    "./package.json": "./package.json",
  },
};

/** As JSON in a string, since esbuild would move an object to the file that both entries share. */
const engine = (name: string) => JSON.stringify(packedEngine(name));
const bundling: BuildOptions = {
  bundle: true,
  minify: true,
  // Results show their classes' names in a console.
  keepNames: true,
  target: "es2022",
  charset: "utf8",
  // Node prints the line that an uncaught error came from.
  lineLimit: 400,
  banner: { js: `/*! mazeway ${VERSION}. Licences: see NOTICES.txt in its package. */` },
  define: { CORE_ENGINE: engine("core"), FULL_ENGINE: engine("full") },
};

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const entryPoints = [...Object.keys(ENTRIES), "playground"].map((name) => source(`${name}.ts`));
const modules = { format: "esm", splitting: true, chunkNames: "shared", outdir: folder } as const;
buildSync({ ...bundling, ...modules, entryPoints });
for (const [name, file] of Object.entries(ENTRIES)) {
  const script = { globalName: "mazeway", charset: "ascii" } as const;
  const outfile = join(folder, `${file}.global.js`);
  buildSync({ ...bundling, ...script, entryPoints: [source(`${name}.ts`)], outfile });
}
node([
  inRepository("node_modules/typescript/bin/tsc"),
  "--project",
  source(""),
  "--outDir",
  folder,
]);
for (const [name, path] of Object.entries(COPIED)) {
  copyFileSync(inRepository(path), join(folder, name));
}
// The manual's other pages are not in the package, so links to them become plain words.
const manual = readFileSync(inRepository("docs/javascript.md"), "utf8");
const linksToPages = /\[([^[\]]+)\]\([\w-]+\.md[^)]*\)/g;
writeFileSync(join(folder, "README.md"), manual.replace(linksToPages, "$1"));
writeFileSync(join(folder, "package.json"), `${JSON.stringify(MANIFEST, null, 2)}\n`);
npm(["pack"], folder);
renameSync(join(folder, basename(TARBALL)), TARBALL);
