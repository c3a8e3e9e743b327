// The playground as a user meets it: through its controls.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { PAGE_URL } from "./browser";

const PATIENCE_MS = 30_000;

export class Playground {
  constructor(readonly page: Page) {}

  async visit(url = PAGE_URL): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.page.locator("#answer[aria-busy=false]").waitFor();
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Waits until the element's text is this, and says what it was if that never happens. */
  async expect(selector: string, wanted: string | RegExp): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const text = await this.page.locator(selector).first().innerText();
      if (typeof wanted === "string" ? text === wanted : wanted.test(text)) return;
      if (Date.now() > deadline) assert.fail(`${selector} reads "${text}", not ${String(wanted)}`);
      await this.page.waitForTimeout(20);
    }
  }

  async openExample(title: string): Promise<void> {
    await this.press("Examples");
    await this.page
      .locator("#gallery button", { has: this.page.getByText(title, { exact: true }) })
      .click();
    await this.expect("#title", title);
  }

  paste(text: string): Promise<void> {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async load(text: string, headline: string | RegExp): Promise<void> {
    await this.paste(text);
    await this.expect("#title", "Pasted maze");
    await this.expect("#headline", headline);
  }

  drop(name: string, bytes: Uint8Array): Promise<void> {
    const file = { name, bytes: Array.from(bytes) };
    return this.page.evaluate(({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.body.dispatchEvent(event);
    }, file);
  }

  async generate(kind: string, fields: Record<string, number>): Promise<void> {
    await this.press("Generate");
    const dialog = this.page.locator("#generate-dialog");
    await dialog.locator("select").selectOption(kind);
    for (const [name, value] of Object.entries(fields)) {
      await dialog.locator(`[name=${name}]`).fill(String(value));
    }
    await dialog.locator(".primary").click();
    await dialog.waitFor({ state: "hidden" });
  }

  /** Where the middle of a cell, or of a picture's pixel, is on the screen, by what has been drawn. */
  async placeOf(row: number, col: number): Promise<{ x: number; y: number }> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return this.page.locator("#edit .stage").evaluate(
      (canvas: HTMLCanvasElement, point) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { x = 0, y = 0 } =
          canvas.getContext("2d")?.getTransform().transformPoint(point) ?? {};
        return { x: left + x / devicePixelRatio, y: top + y / devicePixelRatio };
      },
      { x: col + 0.5, y: row + 0.5 },
    );
  }

  /** Drags through these cells; one cell is a click. */
  async paint(...cells: [number, number][]): Promise<void> {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.placeOf(...cell);
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async save(format: "txt" | "png" | "svg"): Promise<Buffer> {
    await this.press("Save");
    const download = this.page.waitForEvent("download");
    await this.page.locator(`#save-${format}`).click();
    return readFile(await (await download).path());
  }

  async text(): Promise<string> {
    return (await this.save("txt")).toString();
  }

  async link(): Promise<string> {
    await this.press("Share");
    await this.expect("#link-advice", /nothing is uploaded/);
    const link = await this.page.locator("#link").inputValue();
    await this.press("Close");
    return link;
  }
}
