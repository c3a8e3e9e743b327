import assert from "node:assert/strict";
import { EXAMPLES } from "../src/model/examples";
import { PHONE, scenario } from "./scenario";

const ROOM = "S....\n.....\n....E\n";

scenario("the two classic mazes come first, with their answers", async (playground) => {
  await playground.expect("#title", "Backtracking");
  await playground.expect("#headline", "16 steps");
  await playground.expect("#notes", /\(0,0\).*\(7,7\)/);
  await playground.press("Examples");
  const titles = await playground.page.locator("#gallery strong").allInnerTexts();
  assert.deepEqual(titles.slice(0, 2), ["Backtracking", "Start, lever, exit"]);
  await playground.press("Close");
  await playground.openExample("Start, lever, exit");
  await playground.expect("#headline", "16 steps");
  await playground.expect("#stops", /Start\s+\(0,0\)\s+Lever\s+\(0,4\)\s+Exit\s+\(4,4\)/);
});

scenario("every example has an answer", async (playground) => {
  for (const { title } of EXAMPLES) {
    await playground.openExample(title);
    await playground.expect(
      "#headline",
      title === "Lever out of reach" ? "No route" : /^\d+ steps$/,
    );
  }
});

scenario("a painted wall changes the answer, and undo changes it back", async (playground) => {
  await playground.paint([5, 3]);
  await playground.expect("#headline", "No route");
  await playground.expect("#detail", /exit.*\(7,7\)/);
  await playground.expect("#remarks", /Remove 1 wall/);
  await playground.press("Undo");
  await playground.expect("#headline", "16 steps");
  await playground.page.keyboard.press("Control+Shift+Z");
  await playground.expect("#headline", "No route");
});

scenario("the answer follows a drag before it ends, and a drag is one undo", async (playground) => {
  await playground.load(ROOM, "6 steps");
  const [from, to] = [await playground.placeOf(0, 2), await playground.placeOf(2, 2)];
  const { mouse } = playground.page;
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y);
  await playground.expect("#headline", "No route");
  await mouse.up();
  assert.equal(await playground.text(), "S.#..\n..#..\n..#.E\n");
  await playground.press("Undo");
  assert.equal(await playground.text(), ROOM);
});

scenario("every tool paints what it names", async (playground) => {
  await playground.load(ROOM, "6 steps");
  const use = async (names: string[], ...cells: [number, number][]) => {
    for (const name of names)
      await playground.page.getByRole("button", { name, exact: true }).first().click();
    for (const cell of cells) await playground.paint(cell);
  };
  await use(["Lever"], [0, 1]);
  await use(["Key", "Key b"], [0, 2]);
  await use(["Door", "Door B"], [0, 3]);
  await use(["Portal"], [0, 4]);
  await playground.expect("#headline", "No answer yet");
  await playground.expect("#detail", /portal/i);
  await use([], [2, 0]);
  await use(["Arrow", "Arrow up"], [1, 0]);
  await use(["Cost", "Cost 7"], [1, 1]);
  await use(["Start"], [1, 2]);
  await use(["Exit", "Add another"], [2, 2]);
  await use(["Wall"], [1, 3], [1, 4], [2, 1], [2, 3], [2, 3], [2, 2]);
  await use(["Erase"], [1, 4]);
  assert.equal(await playground.text(), ".LbB@\n^7S#.\n@#E.E\n");
  await playground.expect("#headline", "5 steps");
});

scenario("a soft-lock appears as it is painted", async (playground) => {
  await playground.load("...S.E\n", "2 steps");
  await playground.expect("#remarks", /No soft-lock/);
  await playground.press("Arrow");
  await playground.press("Arrow left");
  await playground.paint([0, 1]);
  await playground.expect("#remarks", /can get stuck[^]*3 steps, to \(0,0\)/);
});

scenario("the keyboard paints, erases and picks tools", async (playground) => {
  await playground.load(ROOM, "6 steps");
  const { keyboard } = playground.page;
  await playground.page.locator("#edit .stage").focus();
  const keys = "ArrowRight Space Shift+ArrowDown Shift+ArrowDown Delete ArrowRight c c Enter";
  for (const key of keys.split(" ")) await keyboard.press(key);
  await playground.expect("#place", "(2,2) cost 3");
  assert.equal(await playground.text(), "S#...\n.#...\n..3.E\n");
});

scenario("walls between cells are painted on their lines", async (playground) => {
  await playground.load("+--+--+--+\n|S     E |\n+  +--+  +\n|        |\n+--+--+--+\n", "2 steps");
  await playground.paint([0, 0.5]);
  await playground.expect("#headline", "4 steps");
  await playground.page.keyboard.press("Shift+ArrowDown");
  await playground.page.keyboard.press("Shift+ArrowLeft");
  await playground.expect("#headline", "No route");
});

scenario("the rules change the answer", async (playground) => {
  await playground.load(ROOM, "6 steps");
  await playground.page.getByLabel("Diagonal moves").check();
  await playground.expect("#headline", "4 steps");
  await playground.expect("#detail", /4\.828427/);
  await playground.load("S#E", "No route");
  await playground.page.getByLabel("Walls to break").fill("1");
  await playground.page.keyboard.press("Enter");
  await playground.expect("#stops", /Break a wall\s+\(0,1\)/);
});

scenario(
  "on a phone, a tap paints, a pinch only zooms, and nothing overflows",
  async (playground) => {
    const { page } = playground;
    await playground.load(ROOM, "6 steps");
    const { x, y } = await playground.placeOf(1, 1);
    await page.touchscreen.tap(x, y);

    const touches = await page.context().newCDPSession(page);
    const fingers = (gap: number) => [-1, 1].map((side) => ({ x: 195 + side * gap, y }));
    await touches.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(20),
    });
    await touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok((await playground.placeOf(1, 1)).x < x - 20);
    assert.equal(await playground.text(), "S....\n.#...\n....E\n");

    for (const tab of ["Edit", "Watch", "Race"]) {
      await playground.press(tab);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
      );
    }
  },
  PHONE,
);
