import assert from "node:assert/strict";
import { scenario } from "./scenario";

const [LEFT, RIGHT] = [".lane:first-child", ".lane:last-child"];

scenario("the timeline scrubs both ways, with the stack and the sentence", async (playground) => {
  const { page } = playground;
  await playground.load("ES.", "1 step");
  await playground.press("Watch");
  await page.locator("#step").fill("3");
  await playground.expect(".words", "(0,2) has no way on: mark it blocked and go back to (0,1).");
  await playground.expect(".waiting", /^Stack · 1\s+\(0,1\)$/);
  await playground.press("Step back");
  await playground.expect(".waiting", /^Stack · 2\s+\(0,2\)\s+\(0,1\)$/);
  await playground.press("Play");
  await playground.expect(".found", "1 step");
  await playground.expect(".proof", "not proven shortest");
});

scenario("every algorithm finishes the lever maze, in two legs", async (playground) => {
  await playground.openExample("Start, lever, exit");
  await playground.press("Watch");
  const chooser = playground.page.locator(`${LEFT} select`);
  const titles = await chooser.locator("option").allInnerTexts();
  assert.equal(titles.length, 7);
  for (const label of titles) {
    await chooser.selectOption({ label });
    await playground.expect(".leg", "start → lever");
    await playground.press("Last step");
    await playground.expect(".leg", "lever → exit");
    await playground.expect(".found", "16 steps");
  }
});

scenario("a race shows both counts", async (playground) => {
  await playground.load("S....\n.....\nE....", "2 steps");
  await playground.press("Race");
  await playground.press("Last step");
  await playground.expect(
    `${LEFT} .counts`,
    /^11\s+cells visited\s+10 steps\s+not proven shortest$/,
  );
  await playground.expect(`${RIGHT} .counts`, /^\d+\s+cells visited\s+2 steps\s+proven shortest$/);
});

scenario(
  "an algorithm that cannot honour the rules says so, and the other runs",
  async (playground) => {
    await playground.openExample("Keys and doors");
    await playground.press("Race");
    await playground.expect(`${LEFT} .refusal`, /backtrack/i);
    await playground.press("Last step");
    await playground.expect(`${RIGHT} .found`, "94 steps");
  },
);
