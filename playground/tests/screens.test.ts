// What is seen, on any screen.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { PHONES, scenario } from "./scenario";

const ROOM = "S....\n.....\n....E\n";

/** Whatever is too small to use, is cut off, or lies beyond the side of the screen. */
function faultsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults =
      document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
    const shown = ".stage, .waiting ol, button, select, .counts *, #result, .headline, .sentence";
    for (const element of document.querySelectorAll<HTMLElement>(shown)) {
      if (!element.checkVisibility() || element.closest("#variants")) continue;
      const { left, right, bottom, width, height } = element.getBoundingClientRect();
      const least = element.matches(".stage") ? 130 : element.matches("ol, button") ? 24 : 0;
      const isHeld = element.closest(".lane, #tools, #timeline, .bar") && innerWidth > innerHeight;
      const isOff = left < 0 || right > innerWidth + 1 || (isHeld && bottom > innerHeight + 1);
      const isCut = !element.matches("ol, select") && element.scrollWidth > element.clientWidth + 1;
      if (Math.min(width, height) < least || isOff || isCut) {
        faults.push(`${element.tagName}#${element.id}.${element.className} ${element.innerText}`);
      }
    }
    return faults;
  });
}

scenario(
  "no maze, tool, list or result is cut off",
  async (playground) => {
    const { page } = playground;
    await playground.openExample("Round the marsh");
    await playground.press("More");
    assert.deepEqual(await faultsOn(page), []);
    for (const tab of ["watch", "race"] as const) {
      await playground.tab(tab);
      await page.locator(".algorithm").first().selectOption("greedy");
      await playground.press("Last step");
      await playground.expect(".proof", /^not proven cheapest/);
      assert.deepEqual(await faultsOn(page), []);
    }
    await playground.tab("play");
    await playground.expect("#standing", /best route/);
    assert.deepEqual(await faultsOn(page), []);
    for (const dialog of ["New", "Examples", "Generate", "Open", "Save", "Share"]) {
      await playground.press(dialog);
      assert.deepEqual(await faultsOn(page), []);
      await playground.press("Close");
    }
  },
  { always: true },
);

scenario("the licences of the engine, the font and the icons can be read", async (playground) => {
  await playground.press("Licences");
  await playground.expect("#licences-dialog", /Noto Sans[^]*<\S+@\S+>[^]*Lucide/);
  assert.deepEqual(await faultsOn(playground.page), []);
});

scenario("small cells have grid lines, and rows and columns have numbers", async (playground) => {
  const row = ".".repeat(36);
  await playground.load([`SE${row}`, ...Array<string>(36).fill(`..${row}`)].join("\n"), "1 step");
  const shades = new Set((await playground.pixels([20, 20], [20, 24])).map(String));
  assert.ok(shades.size > 1 && shades.has("255,255,255,255"), [...shades].join(" "));
  await playground.tab("watch");
  await playground.expect(".words", /^Search for/);
  assert.ok((await playground.count("#646a7a", [-3, 5], [-0.8, 30])) > 0);
  assert.ok((await playground.count("#646a7a", [5, -3], [30, -0.8])) > 0);
});

scenario("in the dark, dead ends stand out from floor and from walls", async (playground) => {
  await playground.press("Light or dark");
  await playground.load("ES.#.", "1 step");
  await playground.tab("watch");
  await playground.press("Last step");
  await playground.expect(".found", "1 step");
  const brightness = async (col: number) => {
    const [[red = 0, green = 0, blue = 0] = []] = await playground.pixels([0.25, col + 0.25]);
    return (red + green + blue) / 3;
  };
  const [deadEnd, wall, floor] = [await brightness(2), await brightness(3), await brightness(4)];
  assert.ok(floor + 40 < deadEnd && deadEnd + 40 < wall, `${floor}, ${deadEnd} and ${wall}`);
});

scenario("a touch on the maze never starts the page's own gesture", async (playground) => {
  const isPrevented = await playground.page.locator("#edit .stage").evaluate((stage) => {
    return !stage.dispatchEvent(new Event("touchmove", { cancelable: true }));
  });
  assert.ok(isPrevented);
});

// Only Chromium can be sent touches of more than one finger.
scenario(
  "a tap paints, even after a quick stroke, and a pinch only zooms",
  async (playground) => {
    const { page } = playground;
    await playground.load(ROOM, "6 steps");
    const session = await page.context().newCDPSession(page);
    const touch = async (...path: { x: number; y: number }[][]) => {
      for (const [index, touchPoints] of [...path, []].entries()) {
        const type = index === 0 ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    const [tapped, undo] = [
      await playground.placeOf(1, 1),
      await page.locator("#undo").boundingBox(),
    ];
    await touch([tapped]);
    await touch([await playground.placeOf(0, 2)], [await playground.placeOf(0, 4)]);
    await touch([{ x: (undo?.x ?? 0) + 15, y: (undo?.y ?? 0) + 15 }]);
    await page.locator("#redo:enabled").waitFor();

    const middle = await playground.placeOf(1, 2);
    const fingers = (gap: number) =>
      [-1, 1].map((side) => ({ x: middle.x + side * gap, y: middle.y }));
    await touch(fingers(20), fingers(80));
    assert.ok((await playground.placeOf(1, 1)).x < tapped.x - 20);
    assert.equal(await playground.text(), "S....\n.#...\n....E\n");
  },
  { screens: PHONES, browsers: ["chromium"] },
);
