import type { Argument } from "./engine.js";
import { isIterable, oneOrMore, record, wrong } from "./errors.js";
import { FlowField } from "./flow.js";
import type { Grid } from "./grids.js";
import { Cached, type Held } from "./held.js";
import { camelCase, configured } from "./messages.js";
import type { Level, Limits, Pixel, Range, Reading, Search, Shape, Textbook } from "./options.js";
import { type Point, type PointLike, cell, wholePair } from "./point.js";
import { Prepared } from "./prepared.js";
import { Replay } from "./replay.js";
import { Check, type Solution, Verdict } from "./results.js";
import { Takes, encode, withOptions } from "./settings.js";
import { solveOn } from "./solving.js";
import { type Cells, Recipe, type Source, fromArray, fromCells, fromSource } from "./sources.js";

/** Something that the reader passed over or guessed, and that could change the answer. */
export interface Doubt {
  readonly kind: "skipped" | "symbol" | "walls" | "ends" | "rules";
  readonly message: string;
  /** Its place is a line and column counted from 1, a cell, a pixel, or none of them. */
  readonly line: number | null;
  readonly column: number | null;
  readonly at: Point | null;
  readonly pixel: Point | null;
}

type GivenDoubt = [Doubt["kind"], string, number | null, number | null, Point | null, Point | null];

/** What to draw on a maze, with the options of that question. */
export type Drawing = Level & Search & { readonly show?: "maze" | "solution" | "check" };

const WARNING = "warning: ";

/** A grid of cells with its ends and rules. It never changes; a `Solver` edits cells. */
export class Maze {
  readonly width: number;
  readonly height: number;
  /** For a maze from a picture, what its positions and steps count. */
  readonly unit: "cell" | "pixel" | null;
  /** What the reader skipped, inferred or doubts, a sentence each. */
  readonly notes: string[];
  readonly doubts: Doubt[];
  readonly #recipe: Recipe;
  readonly #held: Held;

  /** Reads symbols as maze text has them. In a grid of only 0 and 1, 1 is a wall. */
  constructor(source: Source, options?: Reading);
  /** @internal */
  constructor(recipe: Recipe);
  constructor(source: Source | Recipe, options: Reading = {}) {
    const recipe = source instanceof Recipe ? source : fromSource(source, options);
    this.#recipe = recipe;
    this.#held = new Cached((engine) => recipe.make(engine));
    [this.width, this.height] = this.#held.call("size") as [number, number];
    const given = this.#held.call("describe") as [Maze["unit"], string[], GivenDoubt[]];
    [this.unit, this.notes] = given;
    this.doubts = given[2].map(([kind, message, line, column, at, pixel]) => {
      return { kind, message, line, column, at, pixel };
    });
    for (const note of recipe === source ? [] : this.notes) {
      if (note.startsWith(WARNING)) configured.warn(note.slice(WARNING.length));
    }
  }

  /** True or not 0 is a wall. Unless they are given, the ends are the first cell and the last. */
  static fromWalls(walls: Grid<number | boolean>, options: Level & Shape = {}): Maze {
    return new Maze(fromArray("walls", walls, options));
  }

  /** The whole cost of entering each cell, with 0 or Infinity for a wall. Ends are as for walls. */
  static fromCosts(costs: Grid<number>, options: Level & Shape = {}): Maze {
    return new Maze(fromArray("costs", costs, options));
  }

  /** Any cells, as `toCells` gives them. It has only the ends that are given. */
  static fromCells(cells: Cells, options: Level = {}): Maze {
    return new Maze(fromCells(cells, options));
  }

  /** @internal */
  get held(): Held {
    return this.#held;
  }

  get rows(): number {
    return this.height;
  }

  get cols(): number {
    return this.width;
  }

  get starts(): Point[] {
    return this.#held.call("ends")[0] as Point[];
  }

  get exits(): Point[] {
    return this.#held.call("ends")[1] as Point[];
  }

  /** The ends and rules, as the options that would set them. */
  get settings(): Level {
    return settingsOf(this.#held);
  }

  /** The same cells with other ends or rules. */
  replace(options: Level): Maze {
    return new Maze(this.#recipe.changed(encode(options, Takes.rules, this)));
  }

  /** The cheapest route, or the reason there is none. */
  solve(options: Level & Search = {}): Solution {
    return solveOn(this.#held, "solve", this.#asking(options, Takes.solve));
  }

  /** Whether the level can be won, and whether a player can get stuck. */
  check(options: Level & Limits = {}): Check {
    return new Check(this.#held.call("check", this.#asking(options, Takes.check)));
  }

  /** Grades a route: every cell, the start included, or moves as U, D, L, R and . for a wait. */
  verify(route: string | Iterable<PointLike>, options: Level & Limits = {}): Verdict {
    const values = this.#asking(options, Takes.verify);
    values.push(typeof route !== "string");
    if (typeof route === "string") values.push(route);
    else pushPath(values, route);
    return new Verdict(this.#held.call("verify", values));
  }

  /** For each cell, row by row, the cost from the nearest start, or -1. */
  distances(options: Level & Range = {}): Float64Array {
    return this.#held.call("distances", this.#asking(options, Takes.distances))[0] as Float64Array;
  }

  /** The way to the nearest exit from every cell, for steering a crowd. */
  flowField(options: Level & Limits = {}): FlowField {
    const given = this.#held.call("flow_field", this.#asking(options, Takes.check));
    return new FlowField(...(given as [Int32Array, Float64Array]), this);
  }

  /** Builds an index, for many routes on a map that does not change. */
  prepare(options?: Level): Prepared {
    return new Prepared(options === undefined ? this : this.replace(options));
  }

  /** Records a textbook search, which is backtracking unless `algorithm` names another. */
  replay(options: Level & Textbook = {}): Replay {
    return new Replay(this.#held, encode(options, Takes.replay, this));
  }

  /** The first two meanings are always floor and wall. */
  toCells(): Cells & { codes: Int32Array; wallsBetween: Uint8Array | null } {
    return cellsOf(this.#held);
  }

  /** Maze text that reads back as an equal maze. */
  toString(): string {
    return this.#held.call("text")[0] as string;
  }

  /** Needs `mazeway/full`. */
  toSvg(options: Drawing = {}): string {
    return this.#draw(options, false) as string;
  }

  /** Needs `mazeway/full`. */
  toPng(options: Drawing = {}): Uint8Array<ArrayBuffer> {
    return this.#draw(options, true) as Uint8Array<ArrayBuffer>;
  }

  /** For a maze from a picture, the pixel in the middle of a cell. */
  pixelOf(at: PointLike): Point | null {
    const { x, y } = cell("the cell", at, this);
    return this.unit && (this.#held.call("pixel_of", [0, x, y])[0] as Point);
  }

  /** For a maze from a picture, the cell under a pixel, if there is one. */
  cellAt(pixel: Pixel): Point | null {
    const { x, y } = cell("the pixel", pixel);
    return this.unit && (this.#held.call("cell_at", [0, x, y])[0] as Point | null);
  }

  /** Gives the engine's memory back now. If the maze is used again, it is made again. */
  free(): void {
    this.#held.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }

  #asking(options: unknown, takes: number): Argument[] {
    return withOptions([0], encode(options, takes, this));
  }

  #draw(options: unknown, isPng: boolean): unknown {
    const { show = "maze", ...asked } = record("the options", options);
    if (show !== "maze" && show !== "solution" && show !== "check") {
      throw wrong("show", '"maze", "solution" or "check"', show);
    }
    return this.#held.call("draw", [...this.#asking(asked, Takes.solve), show, isPng])[0];
  }
}

/** A step off the maze is for the verdict to speak of, so it is no error. */
function pushPath(values: Argument[], path: unknown): void {
  if (!isIterable(path)) throw wrong("a route", "a string of moves or a list of cells", path);
  const cells = oneOrMore(path);
  values.push(cells.length);
  for (const at of cells) {
    const { x, y } = wholePair("a cell of the route", at);
    values.push(x, y);
  }
}

/** @internal */
export function settingsOf(maze: Held): Level {
  const given = (maze.call("settings") as [string, unknown][]).filter(
    ([, value]) => value !== null && !(Array.isArray(value) && value.length === 0),
  );
  return Object.fromEntries(given.map(([name, value]) => [camelCase(name), value]));
}

/** @internal */
export function cellsOf(maze: Held): ReturnType<Maze["toCells"]> {
  const [width] = maze.call("size") as [number];
  const given = maze.call("to_cells") as [string[], Int32Array, Uint8Array | null];
  return { width, meanings: given[0], codes: given[1], wallsBetween: given[2] };
}
