import assert from "node:assert/strict";
import { test } from "node:test";
import { Maze, Mover, Solver } from "mazeway";
import { costOfPath, dice, leastCost, randomMap } from "../../benchmark/maps.js";
import { at, pairs } from "../common.js";

const solverOf = (...rows: string[]) => new Solver(new Maze(rows));

test("trips among edits and blockers agree with a plain search", () => {
  const [costs, roll] = [randomMap(24, 5, true), dice(9)];
  const solver = new Solver(Maze.fromCosts(costs));
  const anywhere = () => at(roll(24), roll(24));
  for (let frame = 0; frame < 600; frame++) {
    const [edited, cost] = [anywhere(), roll(4)];
    costs[edited.y]?.splice(edited.x, 1, cost);
    solver.set(edited, cost || "wall");
    const [start, exit, blocker] = [anywhere(), anywhere(), anywhere()];
    const seen = costs.map((row) => row.slice());
    if (pairs([blocker]) !== pairs([start])) seen[blocker.y]?.splice(blocker.x, 1, 0);
    const best = leastCost(seen, start, exit);
    let trip = solver.travel(start, exit, { blocked: [blocker], budget: frame % 2 ? 40 : null });
    while (trip.status === "unfinished") trip = solver.resume(40);
    assert.equal(trip.cost, best);
    assert.equal(solver.travel(start, exit).cost, leastCost(costs, start, exit));
    if (best !== null) assert.equal(costOfPath(seen, trip.path ?? [], { start, exit, best }), best);
  }
  assert.deepEqual(solver.maze.distances(), Maze.fromCosts(costs).distances());
});

test("a solver's edits and unfinished trip are its own", () => {
  const maze = new Maze("S........E", { breaks: 1 });
  const [one, other] = [new Solver(maze), new Solver(maze)];
  assert.equal(other.travel(at(0, 0), at(9, 0), { budget: 2 }).status, "unfinished");
  one.set(at(1, 0), "door:red");
  const then = one.maze;
  one.set(at(1, 0), 7);
  assert.throws(() => one.resume(9), /no unfinished trip/);
  assert.deepEqual([one.get(at(1, 0)), other.get(at(1, 0))], ["cost:7", "floor"]);
  assert.deepEqual([other.resume(99).steps, maze.solve().cost, one.maze.solve().cost], [9, 9, 15]);
  assert.deepEqual([then.solve().solved, then.settings.breaks], [false, 1]);
});

test("movers pay, fly, hold keys and have a size", () => {
  const cost = (row: string, mover: object) =>
    solverOf(row).travel(at(0, 0), at(2, 0), { mover }).cost;
  assert.equal(cost("S9E", {}), 10);
  assert.equal(cost("S9E", new Mover({ pays: { 9: 2 } })), 3);
  assert.equal(cost("S9E", { pays: { 9: null } }), null);
  assert.equal(cost("S#E", { pays: { wall: 4 } }), 5);
  assert.deepEqual([cost("SAEa", {}), cost("SAEa", { hold: "a" })], [null, 2]);
  assert.equal(cost("S..E", { size: 2 }), null);
});

test("a trip stops within range, at a cost, at the nearest cell or at the nearest target", () => {
  const [solver, start] = [solverOf("S...#E"), at(0, 0)];
  assert.equal(solver.travel(start, at(4, 0), { within: 2 }).steps, 2);
  assert.equal(solver.travel(start, at(3, 0), { maxCost: 2 }).status, "no-route");
  const short = solver.travel(start, at(5, 0), { nearest: true });
  assert.deepEqual([short.status, short.steps], ["stops-short", 3]);
  assert.equal(solver.travel(start, new Set([at(3, 0), at(2, 0)])).steps, 2);
  assert.equal(solver.travel(start, []).path, null);
});

test("ranges, sight and smooth routes", () => {
  const solver = solverOf("S.3.", ".#..", "...E");
  const reach = solver.reach(at(0, 0), 2, { blocked: at(0, 2) });
  assert.deepEqual([pairs(reach.cells), [...reach.costs]], ["0,0 1,0 0,1", [0, 1, 1]]);
  assert.deepEqual([pairs(reach.path(at(0, 1))), reach.path(at(4, 0))], ["0,0 0,1", null]);
  assert.deepEqual([reach.has(at(1, 0)), reach.has(at(-1, 1))], [true, false]);
  const sees = (x: number, y: number) => solver.lineOfSight(at(0, 0), at(x, y));
  assert.deepEqual([sees(3, 0), sees(2, 2)], [true, false]);
  const open = solverOf("S...", "...E").travel(at(0, 0), at(3, 1), { smooth: true });
  assert.equal(pairs(open.smoothed), "0,0 3,1");
});

test("a range's routes do not change when its cells are sorted or taken out", () => {
  const reach = solverOf("S..", "..E").reach(at(0, 0), 2);
  reach.cells.reverse().pop();
  assert.equal(pairs(reach.path(at(2, 0))), "0,0 1,0 2,0");
});

test("a vector that can be spread is one point", () => {
  const vector = (x: number, y: number) => ({ x, y, [Symbol.iterator]: () => [x, y].values() });
  const [solver, start, exit] = [solverOf("S..", "..E"), vector(0, 0), vector(2, 0)];
  assert.equal(solver.travel(start, exit, { blocked: vector(1, 0) }).steps, 4);
  assert.equal(solver.maze.solve({ start, exit }).steps, 2);
});
