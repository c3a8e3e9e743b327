// Opens the built page from disk in headless Chromium.

import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export const PAGE_URL = new URL("../../target/playground/index.html", import.meta.url).href;

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function launch(): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(isProgram);
  if (!executablePath) {
    throw new Error("Chromium is not on the path: install it, or set CHROMIUM to its program");
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
