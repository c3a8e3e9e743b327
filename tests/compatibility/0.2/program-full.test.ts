// A program written against `mazeway/full` of release 0.2. It must type-check and pass unchanged.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Maze, solve } from "mazeway/full";

const file = (path: string) => readFileSync(`${process.env.MAZEWAY_REPOSITORY ?? "."}/${path}`);

test("0.2: reads and draws pictures", () => {
  const ends = { startPx: { x: 0, y: 0 }, exitPx: { x: 2, y: 0 } };
  const plan = new Maze(Buffer.from("P1 3 2 0 1 0 0 0 0\n"), { literal: true, ...ends });
  const { steps, pixels } = plan.solve();
  assert.deepEqual([steps, pixels?.at(-1)?.x, plan.unit], [4, 2, "cell"]);
  assert.deepEqual([plan.pixelOf({ row: 1, col: 2 })?.x, plan.cellAt({ x: 2, y: 1 })?.row], [2, 1]);
  assert.ok(
    new Maze(file("tests/cases/drawn/line-follower.png"), {
      followLine: true,
      startPx: { x: 60, y: 60 },
      exitPx: { x: 340, y: 340 },
    }).solve().solved,
  );

  assert.match(new Maze("S.E").toSvg({ show: "solution" }), /<svg/);
  assert.equal(String.fromCharCode(...new Maze("S.E").toPng({ show: "check" }).slice(1, 4)), "PNG");
});

test("0.2: reads maps and judges' inputs", () => {
  assert.equal(solve(file("examples/mazes/tower.ldtk"), { level: "Attic" }).cost, 5);
  const marked = file("tests/compatibility/0.2/saved/marked.tmx");
  assert.equal(solve(marked, { wallProperty: "stone" }).cost, 4);
  assert.equal(solve("grid = [[0,1,0],[1,1,0]], k = 1", { preset: "leetcode-1293" }).cost, 3);
});
