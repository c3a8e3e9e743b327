// Packs the page, its styles, and its worker with the JavaScript package into one HTML file.

import { createHash } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notices } from "./notices";

const local = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const output = (path: string) => local(`../target/playground/${path}`);

/** Every file that has gone into the page. */
const bundled: string[] = [];

async function bundle(entry: string, constants: Record<string, string> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [local(entry)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2023",
    legalComments: "none",
    loader: { ".txt": "text" },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles.map((file) => file.text).join("");
}

const script = await bundle("src/main.ts", {
  WORKER_SOURCE: await bundle("src/engine/worker.ts"),
});

// The browser itself then keeps the page off the network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src data:",
].join("; ");

const parts: Record<string, string> = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  styles: `<style>${await bundle("src/styles/index.css")}</style>`,
  script: `<script>${script}</script>`,
  licences: `<pre tabindex="0">${notices(bundled)}</pre>`,
};
const template = await readFile(local("src/index.html"), "utf8");
const page = template.replaceAll(/<!-- (\w+) -->/g, (whole, name: string) => parts[name] ?? whole);

await mkdir(output(""), { recursive: true });
await writeFile(output("index.html.part"), page);
await rename(output("index.html.part"), output("index.html"));
console.log(`Built ${output("index.html")} (${Math.round(page.length / 1024)} kB)`);
