import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { launch } from "./browser";
import { Playground } from "./playground";

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

let browser: Promise<Browser> | undefined;

/** Declares a test, which also fails on any script error or any request beyond the page itself. */
export function scenario(
  name: string,
  run: (playground: Playground) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    const context = await (
      await (browser ??= launch())
    ).newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const own = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!own) faults.push(request.url());
    });
    try {
      const playground = new Playground(page);
      await playground.visit();
      await run(playground);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

after(async () => (await browser)?.close());
