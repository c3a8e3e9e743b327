// The licences of all that is in the page.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

function noticeOf(name: string, folder: string): string {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is in the page, and has no licence file`);
  return `\n${`== ${name} `.padEnd(80, "=")}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

/** The engine's notices, then those of each npm package that a bundled file came from, as HTML. */
export function notices(bundled: string[]): string {
  const packages = new Map<string, string>();
  for (const file of bundled.toSorted()) {
    const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file) ?? [];
    if (folder && name) packages.set(name, folder);
  }
  const texts = [
    readFileSync(new URL("../../notices/web.txt", import.meta.url), "utf8"),
    ...Array.from(packages, ([name, folder]) => noticeOf(name, folder)),
  ];
  return texts.join("").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
