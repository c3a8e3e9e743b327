import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Maze, configure, generate, generators, solve } from "mazeway";
import { at, file, pairs } from "../common.js";

const WALLS = [
  [0, 1, 0],
  [0, 0, 0],
];

test("every form of a grid gives the same maze", () => {
  const flat = WALLS.flat();
  const mazes = [
    new Maze("010\n000"),
    new Maze(["010", "000"]),
    new Maze(WALLS),
    new Maze(WALLS.map((row) => row.map(Boolean))),
    new Maze(WALLS.map((row) => Int8Array.from(row))),
    new Maze([Array.from("S#."), Array.from("..E")]),
    new Maze(new TextEncoder().encode("S#.\n..E")),
    new Maze(flat, { width: 3 }),
    new Maze(Uint8Array.from(flat), { width: 3 }),
    new Maze(Uint16Array.of(7, 30, 7, 7, 7, 7), {
      width: 3,
      legend: { 7: "floor", 30: "wall" },
      start: at(0, 0),
      exit: at(2, 1),
    }),
    Maze.fromWalls(WALLS),
    Maze.fromWalls(Float64Array.of(9, 0, 256, 0, 0, 0, 0).subarray(1), { width: 3 }),
    Maze.fromCosts([1, Infinity, 1, 1, 1, 1], { width: 3 }),
    Maze.fromCells(
      { width: 3, codes: flat, meanings: ["floor", "wall"] },
      { start: at(0, 0), exit: { row: 1, col: 2 } },
    ),
  ];
  assert.deepEqual(
    mazes.map(String),
    mazes.map(() => "S#.\n..E\n"),
  );
});

test("a maze keeps nothing of what it was made from", () => {
  const [walls, start] = [Uint8Array.of(0, 0, 0), at(1, 0)];
  const maze = Maze.fromWalls(walls, { width: 3, start });
  walls.fill(1);
  start.x = 0;
  maze.free();
  assert.equal(String(maze), ".SE\n");
});

test("cells, settings and text each give the maze back", () => {
  const legend = { k: "key:a\\u{2c}b", d: "door:a\\u{2c}b", "~": "cost:300" };
  const rules = { movement: [at(1, 0), at(-1, 1)], hold: ["x,y"], goodEnough: 0.25 };
  const mazes = [
    new Maze(["Sk~d", ">.LE"], { legend, ...rules }),
    new Maze("S..", { exit: "border", facing: "W", turnCost: 2 }),
  ];
  for (const maze of mazes) assert.equal(String(new Maze(String(maze))), String(maze));
  for (const maze of [...mazes, generate({ width: 9, height: 7, seed: 1, lineArt: true })]) {
    assert.equal(String(Maze.fromCells(maze.toCells(), maze.settings)), String(maze));
  }
  assert.equal(pairs(mazes[0]?.settings.movement as []), "1,0 -1,1");
});

test("replace changes what it is given, in order, and leaves the first maze", () => {
  const maze = new Maze("S..\n..E", { diagonal: true });
  let changed = maze.replace({ movement: "four" });
  for (let turn = 0; turn < 3000; turn++) changed = changed.replace({ start: at(turn % 2, 0) });
  assert.deepEqual([maze.solve().steps, changed.solve().steps], [2, 2]);
  assert.deepEqual([changed.settings.diagonal, pairs(changed.starts)], [false, "1,0"]);
});

test("a seed gives the command's maze", () => {
  const shown = /--seed 7 --keys 2 --levers 1\n([^`]+)/.exec(file("docs/command.md").toString());
  const options = { keys: 2, levers: 1 };
  assert.equal(String(generate({ rows: 9, cols: 25, seed: 7, ...options })), shown?.[1]);
  assert.equal(String(generate({ width: 25, height: 9, seed: 7n, ...options })), shown?.[1]);
  const made = (seed: bigint) => String(generate({ width: 21, height: 21, seed }));
  assert.notEqual(made(2n ** 63n + 7n), made(7n));
  for (const algorithm of generators()) {
    assert.ok(generate({ width: 31, height: 31, seed: 1, algorithm }).check().sound, algorithm);
  }
});

test("a doubt has its place, and is warned of", () => {
  const warnings: string[] = [];
  configure({ warn: (message) => warnings.push(message) });
  const [doubt] = new Maze("S.A.E").doubts;
  assert.deepEqual([doubt?.kind, doubt?.at?.col, warnings], ["symbol", 2, [doubt?.message]]);
  assert.throws(() => solve("S.A.E", { strict: true }), /has no key/);
  configure({ warn: undefined });
});

test("maps past the playground's limit work, and so do their long paths", () => {
  const side = 5001;
  const walls = new Uint8Array(side * side);
  for (let y = 1; y < 40; y += 2) walls.fill(1, y * side, (y + 1) * side);
  for (let y = 1; y < 40; y += 2) walls[y * side + (y % 4 === 1 ? side - 1 : 0)] = 0;
  const { steps, path, pathXY } = Maze.fromWalls(walls, { width: side }).solve();
  assert.equal(steps, 22 * 5000);
  assert.deepEqual([pathXY?.length, pairs(path?.slice(-1))], [2 * 110_001, "5000,5000"]);
  assert.equal(solve(walls, { width: side }).steps, steps);
  assert.equal(solve(`S${".".repeat(65_534)}E`).steps, 65_535);
});

test("a file's bytes may come from another frame or a sandbox", () => {
  const bytes = runInNewContext("Uint8Array.of(83, 46, 69)") as Uint8Array<ArrayBuffer>;
  assert.deepEqual([solve(bytes).steps, solve(bytes.buffer).steps], [2, 2]);
});
