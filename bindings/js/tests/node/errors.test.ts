import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  Maze,
  MazeError,
  Mover,
  Solver,
  configure,
  generate,
  solve,
  useCompiledEngine,
} from "mazeway";
import { at, refuses } from "../common.js";

const maze = new Maze(["S..", "..E"]);
/** As a caller without types may. */
const any = (value: unknown) => value as never;

test("an error names its cause and place", () => {
  assert.throws(() => solve("S..\n.?.\n..E"), { kind: "input", line: 2, column: 2 });
  assert.throws(() => solve(["S..", "..", "..E"]), { line: 2, message: /has 2 cells/ });
  refuses(() => solve("S.\n?E"), /legend: "\?=wall"/);
  refuses(() => Maze.fromWalls([[0, 0], [0]]), /row 1 has 1 cells, but the maze is 2 wide/);
  refuses(() => Maze.fromCosts([[1, 1.5]]), /\{x: 1, y: 0\} is 1.5/);
  refuses(() => Maze.fromWalls(any([[0], ["0"]])), /\{x: 0, y: 1\} is "0"/);
  refuses(() => solve(any([[0, undefined]])), /\{x: 1, y: 0\} is undefined/);
  refuses(() => solve(new Uint8Array(6)), /needs a width/);
  refuses(() => solve(new Uint8Array(7), { width: 3 }), /7 cells do not make whole rows of 3/);
  refuses(() => Maze.fromWalls(new Uint8Array(70_000), { width: 1 }), /limit of 65536/, "limit");
  refuses(() => Maze.fromCells({ width: 2, codes: [0, 1], meanings: ["wall"] }), /\{x: 1, y: 0\}/);
  refuses(() => maze.solve({ exit: at(1, 2) }), /exit \{x: 1, y: 2\} is outside .* 3 wide and 2/);
  refuses(() => maze.solve({ exit: at(0.5, 1) }), /not in whole numbers/);
  refuses(() => maze.solve({ exit: any([1, 1]) }), /must be \{x, y\} or \{row, col\}/);
  refuses(() => maze.solve({ exit: any({ x: 1, y: 0, row: 1, col: 0 }) }), /they differ/);
  refuses(() => maze.solve({ exit: [] }), /at least one cell/);
  refuses(() => maze.solve({ breaks: -1 }), /^breaks: '-1' is not a whole number/);
  refuses(() => maze.solve({ corners: any("all") }), /^corners: .*\nhelp: choose from never/);
  refuses(() => new Solver(maze).set(at(0, 0), 0), /whole cost from 1/);
  refuses(() => solve("SaAbB.E", { maxStates: 0, turnCost: 1 }), /raise maxStates/, "limit");
});

test("a value of the wrong kind is named", () => {
  refuses(() => solve("SE", { legend: any(new Map()) }), /must be an object, not a Map/);
  refuses(() => solve(any(Promise.resolve("SE"))), /not a Promise/);
  refuses(() => Maze.fromWalls(any(["010", "000"])), /not text\nhelp: new Maze/);
  const empty = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  refuses(() => useCompiledEngine(empty), /must be what compiledEngine gave/);
});

test("an option that a call does not take is an error", () => {
  refuses(
    () => solve("SE", any({ spend_keys: true })),
    /no option "spend_keys"\nhelp: write spendKeys/,
  );
  refuses(() => solve("SE", any({ maxCost: 3 })), /no option "maxCost"/);
  refuses(() => maze.solve(any({ legend: {} })), /no option "legend"/);
  refuses(() => maze.check(any({ nearest: undefined })), /no option "nearest"/);
  refuses(() => new Solver(maze).travel(at(0, 0), [], any({ diagonal: true })), /no option/);
  refuses(() => new Mover(any({ holds: "a" })), /no option/);
  refuses(() => generate(any({ width: 9, height: 9, seed: 1, key: 1 })), /no option/);
});

test("the types have every rule and option of a search, and no option that is not", () => {
  const types = readFileSync("node_modules/mazeway/options.d.ts", "utf8");
  const typed = Array.from(types.matchAll(/^ +(\w+):/gm), ([, name]) => name);
  const takenBy = (call: (options: never) => unknown) => {
    try {
      call(any({ "?": 1 }));
    } catch (error) {
      return /it takes (.*)/.exec(String(error))?.[1]?.split(", ") ?? [];
    }
    return [];
  };
  const asked = [...takenBy((it) => maze.solve(it)), ...takenBy((it) => maze.distances(it))];
  const known = [...asked, ...takenBy((it) => new Maze("SE", it)), "width"];
  assert.ok(asked.length > 40);
  assert.deepEqual(
    asked.filter((name) => !typed.includes(name)),
    [],
  );
  assert.deepEqual(
    typed.filter((name) => !known.includes(name ?? "")),
    [],
  );
});

test("no odd value in any place stops the engine, or throws anything else", () => {
  const odd = [
    ...[
      NaN,
      -1,
      0,
      0.5,
      65_536,
      2 ** 31,
      2 ** 32 - 1,
      2 ** 53,
      Infinity,
      1n,
      true,
      null,
      undefined,
    ],
    ...["", "?", "\ud800", [], [[]], [NaN], {}, at(-1, 2 ** 40), { x: 1 }, Symbol.iterator, Object],
  ];
  const [solver, prepared, replay, start] = [
    new Solver(maze),
    maze.prepare(),
    maze.replay(),
    at(0, 0),
  ];
  const rules = Object.keys({
    ...{ start, exit: 0, movement: 0, diagonal: 0, diagonalCost: 0, breaks: 0, floors: 0, size: 0 },
    ...{ turnCost: 0, hold: 0, within: 0, goodEnough: 0, maxStates: 0, order: 0, algorithm: 0 },
  });
  const each = (names: string[], call: (options: never) => unknown) =>
    names.map((name) => (value: never) => call(any({ [name]: value })));
  const calls: ((value: never) => unknown)[] = [
    ...each(rules, (options) => maze.solve(options)),
    ...each(["legend", "width", "skipLines", "wallTiles", "startPx"], (it) => solve([[0]], it)),
    ...each(["mover", "blocked", "within", "maxCost", "budget", "smooth"], (trip) =>
      solver.travel(start, at(2, 1), trip),
    ),
    ...each(["size", "hold", "pays"], (mover) => solver.travel(start, at(2, 1), { mover })),
    ...each(["width", "seed", "braid", "keys", "levers", "algorithm", "density"], (it: object) =>
      generate({ width: 9, height: 9, seed: 1, ...it }),
    ),
    ...each(["width", "codes", "meanings", "wallsBetween"], (it: object) =>
      Maze.fromCells({ width: 1, codes: [0], meanings: ["ice"], ...it }),
    ),
    (value) => solve(value),
    (value) => solve([value]),
    (value) => solve("SE", value),
    (value) => Maze.fromWalls(value),
    (value) => Maze.fromCosts([[1, value]]),
    (value) => maze.verify(value),
    (value) => maze.verify([start, value]),
    (value) => maze.distances({ maxCost: value }),
    (value) => maze.solve({ movement: [at(value, 1)] }),
    (value) => new Solver(value),
    (value) => solver.travel(value, start),
    (value) => solver.reach(start, value),
    (value) => solver.resume(value),
    (value) => solver.set(at(1, 0), value),
    (value) => prepared.solve(start, value),
    (value) => replay.seek(value),
    (value) => replay.waiting(value),
  ];
  for (const [place, call] of calls.entries()) {
    for (const value of odd) {
      try {
        call(any(value));
      } catch (error) {
        const isClean = error instanceof MazeError && !error.message.includes("engine stopped");
        assert.ok(isClean, `call ${place} with ${typeof value} threw ${String(error)}`);
      }
    }
  }
  assert.equal(maze.solve().steps, 3);
});

test("messages can name a program's own controls, and a speller that throws does no harm", () => {
  configure({ spell: ({ option, flag }) => `<${option} ${flag} ${solve("S.E").steps}>` });
  refuses(() => solve("S.\n?E"), /<legend --legend '\?=wall' 2>/);
  configure({ spell: () => assert.fail("no words") });
  assert.throws(() => solve("S.\n?E"), /no words/);
  configure({ spell: undefined });
  assert.equal(maze.solve().steps, 3);
});
