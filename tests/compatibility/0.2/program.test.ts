// A program written against release 0.2. It must type-check and pass unchanged, on either engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as mazeway from "mazeway";
import { CellState, Maze, MazeError, Mover, Solver, check, solve, verify } from "mazeway";

const saved = (name: string) =>
  readFileSync(
    `${process.env.MAZEWAY_REPOSITORY ?? "."}/tests/compatibility/0.2/saved/${name}`,
    "utf8",
  );
const at = (x: number, y: number): mazeway.PointLike => ({ x, y });
const xy = (point?: mazeway.Point | null) => point && [point.x, point.y];

test("0.2: solves and explains", () => {
  const found: mazeway.Solution = solve(["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]);
  assert.deepEqual([found.solved, found.steps, found.cost, found.optimal], [true, 16, 16, true]);
  assert.deepEqual([found.path?.[4]?.row, found.path?.[4]?.col, found.pathXY?.length], [0, 4, 34]);
  const events = found.events.map((it: mazeway.RouteEvent) => [it.step, xy(it.at), it.kind]);
  assert.deepEqual(events, [[4, [4, 0], "lever"]]);
  assert.deepEqual([found.toMoves(), typeof found.engine], ["RRRRDDLLLLDDRRRR", "string"]);

  const { reason, path } = solve("S.#E", { nearest: true, maxStates: 1000 });
  assert.deepEqual([reason?.kind, xy(reason?.at), path?.length], ["exit-unreachable", [3, 0], 2]);
  assert.deepEqual([reason?.walls?.length, reason?.wallsGiveRoute], [1, true]);
  assert.deepEqual([typeof reason?.message, typeof reason?.remedy], ["string", "string"]);
  assert.deepEqual(reason?.reachable(), Uint8Array.of(1, 1, 0, 0));

  assert.throws(() => solve("S?E"), MazeError);
  assert.throws(() => solve("S?E"), { kind: "input", line: 1, column: 2 });
});

test("0.2: takes every rule", () => {
  const cases: [string, mazeway.Reading & mazeway.Search, number | null][] = [
    ["S#\n#E", { diagonal: true, diagonalCost: 1, corners: "both" }, 1],
    ["SaAA#E", { spendKeys: true, wideDoors: true, breaks: 1 }, 5],
    ["#S\nE#", { movement: "hex" }, 1],
    ["S#E", { movement: [at(2, 0)] }, 1],
    ["S#E", { wrap: "horizontal" }, 1],
    ["S.\n..\nE.\n..", { floors: 2 }, 1],
    ["S.E.\n.#..", { size: 2 }, null],
    ["S.\n#E", { turnCost: 10, facing: "W" }, 32],
    ["S.E.", { slide: true }, null],
    ["SAAE#a", { hold: ["a", "a"], spend: "a" }, 3],
    ["S...E", { within: 2 }, 2],
    ["a.S.", { collectKeys: true, exit: "start" }, 4],
    ["S5bt", { legend: { b: "box", t: "target" }, minimise: "pushes" }, 1],
    [
      "title\nS.E",
      { skipLines: 1, exact: true, strict: true, noDefaultEnds: true, input: "text" },
      2,
    ],
  ];
  for (const [text, options, cost] of cases) assert.equal(solve(text, options).cost, cost, text);
  const open = solve("S..\n..E", { fewestTurns: true, countRoutes: true, smooth: true });
  assert.deepEqual([open.turns, open.routes, open.routeCells], [1, 3n, 6]);
  assert.deepEqual([open.smoothed?.length, open.smoothedJumps], [2, []]);
  assert.equal(solve("S.L.LE", { goodEnough: 60 }).lowerBound, 5);
});

test("0.2: makes mazes", () => {
  const maze = Maze.fromWalls(Uint8Array.of(0, 1, 0, 0, 0, 0), { width: 3 });
  assert.deepEqual([maze.width, maze.height, maze.rows, maze.cols], [3, 2, 2, 3]);
  const other = maze.replace({ exit: { row: 0, col: 2 }, breaks: 1 });
  assert.deepEqual(
    [xy(other.starts[0]), xy(other.exits[0]), other.settings.breaks],
    [[0, 0], [2, 0], 1],
  );
  assert.equal(new Maze(String(other)).solve().steps, 2);
  assert.equal(Maze.fromCosts([[1, 9, 2]]).solve().cost, 11);

  const cells: mazeway.Cells = {
    width: 2,
    codes: [0, 0, 0, 1],
    meanings: ["floor", "cost:5"],
    wallsBetween: [1, 0, 0, 0],
  };
  const made = Maze.fromCells(cells, { start: at(0, 0), exit: at(1, 0) });
  assert.deepEqual(
    [made.solve().cost, made.toCells().wallsBetween],
    [7, Uint8Array.of(1, 0, 0, 0)],
  );
  made.free();

  const warnings: string[] = [];
  mazeway.configure({
    warn: (message) => warnings.push(message),
    spell: ({ option }) => `<${option}>`,
  });
  const { doubts, notes } = new Maze("S.E.A");
  const [doubt]: mazeway.Doubt[] = doubts;
  assert.deepEqual(
    [doubt?.kind, xy(doubt?.at), doubt?.line, doubt?.column, doubt?.pixel],
    ["symbol", [4, 0], null, null, null],
  );
  assert.deepEqual([warnings, notes.length], [[doubt?.message], 1]);
});

test("0.2: checks, grades, measures and replays", () => {
  const level: mazeway.Check = check(".A.Sa.A.E", { spendKeys: true });
  assert.deepEqual([level.solvable, level.sound, level.cost], [true, false, 5]);
  assert.deepEqual(
    [level.softlock?.length, level.softlockShortest, level.unreachable],
    [5, true, []],
  );
  const long: mazeway.Verdict = verify("SE\n..", "DRU");
  assert.deepEqual(
    [long.legal, long.complete, long.optimal, long.cost, long.best],
    [true, true, false, 3, 1],
  );
  assert.equal(verify("S#E", [at(0, 0), at(1, 0)]).failedStep, 1);
  assert.deepEqual(mazeway.distances("S3E", { maxCost: 3 }), Float64Array.of(0, 3, -1));

  const field: mazeway.FlowField = new Maze("S.E").flowField();
  assert.deepEqual([xy(field.next(at(0, 0))), field.path(at(0, 0)).length], [[1, 0], 3]);
  assert.deepEqual(
    [[...field.nextCells], [...field.distances]],
    [
      [1, 2, -1],
      [2, 1, 0],
    ],
  );

  const index: mazeway.Prepared = mazeway.prepare("S#E\n...");
  assert.deepEqual([index.cost(at(0, 0), at(2, 0)), index.solve(at(0, 0), at(2, 1)).steps], [4, 3]);
  assert.deepEqual(
    [typeof index.engine, typeof index.nbytes, index.fallback, index.maze.width],
    ["string", "number", null, 3],
  );
  index.free();

  const replay: mazeway.Replay = new Maze("S.E").replay({ algorithm: "bfs", order: "ESWN" });
  const end: mazeway.Frame = replay.seek(replay.lastStep);
  assert.deepEqual([end.step, end.visited, end.leg, replay.legs], [replay.lastStep, 3, 0, 1]);
  assert.deepEqual(
    [end.sentence, end.legTitle, replay.waitingTitle].map((it) => typeof it),
    ["string", "string", "string"],
  );
  assert.deepEqual(
    [replay.algorithm, replay.solution.visited, replay.states()[1]],
    ["bfs", 3, CellState.Route],
  );
  assert.equal(replay.waiting(9).length, end.waitingCount);
  assert.ok(mazeway.algorithms().includes("astar") && mazeway.generators().includes("noise"));
  replay.free();

  mazeway.useCompiledEngine(mazeway.compiledEngine());
  assert.equal(solve("S.E").steps, 2);
});

test("0.2: moves units in a game", () => {
  const solver = new Solver(new Maze(["..99..", "..99..", "......"]), { diagonal: false });
  const [start, to] = [at(0, 0), at(5, 0)];
  const trip = (options: mazeway.Trip): mazeway.Journey => solver.travel(start, to, options);
  const swim = trip({ mover: new Mover({ pays: { 9: 1 } }), smooth: true });
  assert.deepEqual(
    [swim.status, swim.steps, swim.cost, swim.smoothed?.length],
    ["arrives", 5, 5, 2],
  );
  assert.equal(trip({ mover: { size: 2, pays: { 9: null } }, within: 1 }).path, null);
  assert.equal(trip({ blocked: [start, at(1, 0), to], within: 1 }).cost, 8);
  assert.equal(trip({ maxCost: 1 }).status, "no-route");
  assert.equal(trip({ maxCost: 1, nearest: true }).status, "stops-short");
  assert.equal(trip({ budget: 1 }).status, "unfinished");
  assert.equal(solver.resume(1000).cost, 9);
  assert.equal(solver.travel(start, [to, at(1, 0)]).steps, 1);

  const reach: mazeway.Reach = solver.reach(at(0, 2), 2, { blocked: at(0, 1) });
  assert.deepEqual(
    [xy(reach.cells[0]), [...reach.costs]],
    [
      [1, 1],
      [2, 0, 1, 2],
    ],
  );
  assert.deepEqual([reach.has(at(2, 2)), reach.path(at(1, 1))?.length], [true, 3]);

  solver.set(at(1, 0), "wall");
  solver.set(at(0, 1), "door:red");
  solver.set(at(0, 2), 3);
  assert.deepEqual(
    [solver.get(at(0, 1)), solver.lineOfSight(start, at(2, 0))],
    ["door:red", false],
  );
  assert.equal(solver.travel(start, at(0, 2), { mover: { hold: "red" } }).cost, 4);
  assert.equal(solver.travel(start, at(1, 0), { mover: { pays: { wall: 7 } } }).cost, 7);
  assert.equal(solver.maze.solve({ start, exit: to }).solved, false);
  solver.free();
});

test("0.2: opens what was saved", () => {
  for (const name of ["boxes", "floors", "forced", "hazards", "keys", "leaps", "slide"]) {
    const maze = new Maze(saved(`levels/${name}.txt`));
    const { cost, path } = JSON.parse(saved(`levels/${name}.json`)) as {
      cost: number;
      path: [number, number][];
    };
    assert.equal(maze.solve().cost, cost, name);
    assert.ok(maze.verify(path.map(([row, col]) => ({ row, col }))).optimal, name);
  }
  const noise = {
    seed: 7,
    algorithm: "noise",
    density: 0.4,
    keys: 1,
    levers: 0,
    braid: 0,
    lineArt: false,
  } as const;
  assert.equal(String(mazeway.generate({ rows: 7, cols: 15, ...noise })), saved("noise.txt"));
  assert.equal(String(mazeway.generate({ width: 15, height: 7, ...noise })), saved("noise.txt"));
});
