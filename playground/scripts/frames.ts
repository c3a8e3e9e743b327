// Measures the frames of panning and zooming a 1001 by 1001 maze, in headless Chromium without a GPU.
// An argument gives the screen's pixels to a CSS pixel.

import { launch } from "../tests/browser";
import { Playground } from "../tests/playground";

const FRAMES = 60;
/** Each click zooms in by half as much again. */
const CLICKS_BETWEEN_ROWS = 3;

const deviceScaleFactor = Number(process.argv[2] ?? 1);
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, deviceScaleFactor });
const playground = new Playground(page);
await playground.visit();
await playground.generate("backtracker", { rows: 1001, cols: 1001, seed: 1 });
await page.locator("#answer[aria-busy=false]").waitFor();
console.log(`Route: ${await page.locator("#headline").innerText()}`);

/** Sends one event a frame, and gives the milliseconds from each frame to the next, sorted. */
function timeFrames(gesture: "pan" | "zoom"): Promise<number[]> {
  return page.locator("#edit .stage").evaluate(
    async (canvas: HTMLCanvasElement, { gesture, frames }) => {
      const gaps: number[] = [];
      const views = new Set<string>();
      let before = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        const swing = Math.sin((2 * Math.PI * frame) / frames);
        const place = { clientX: 560 + 200 * swing, clientY: 400 + 100 * swing };
        canvas.dispatchEvent(
          gesture === "pan"
            ? new PointerEvent("pointermove", { ...place, pointerId: 1 })
            : new WheelEvent("wheel", { clientX: 560, clientY: 400, deltaY: -25 * swing }),
        );
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - before);
        before = now;
        views.add(String(canvas.getContext("2d")?.getTransform()));
      }
      if (views.size < frames / 3) throw new Error(`the maze did not ${gesture}`);
      return gaps.sort((a, b) => a - b);
    },
    { gesture, frames: FRAMES },
  );
}

function summary(gaps: number[]): string {
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return `${mean.toFixed(1)} (${gaps.at(-1)?.toFixed(0) ?? ""})`;
}

console.log("| Pixels a cell | Panning, ms a frame: mean (worst) | Zooming |\n|---|---|---|");
for (let row = 0; row < 4; row++) {
  const scale = (await playground.placeOf(0, 1)).x - (await playground.placeOf(0, 0)).x;
  await page.mouse.move(560, 400);
  await page.mouse.down();
  const panning = await timeFrames("pan");
  await page.mouse.up();
  console.log(
    `| ${scale.toFixed(1)} | ${summary(panning)} | ${summary(await timeFrames("zoom"))} |`,
  );
  for (let click = 0; click < CLICKS_BETWEEN_ROWS; click++) await playground.press("Zoom in");
}
await browser.close();
