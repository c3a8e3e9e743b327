// The ways to make a maze. Each takes its own copy of what it was given, to make it again from.

import type { Argument, Engine } from "./engine.js";
import { MazeError, isWhole, kindOf, oneOrMore, record, text, wrong } from "./errors.js";
import { converted, isArrayLike, rowsAsText, rowsOf, wallBytes, wholeCosts } from "./grids.js";
import { type Encoded, Takes, encode, withOptions } from "./settings.js";

/** Maze text, a list of rows, nested arrays, a flat array with a `width`, or a file's bytes. */
export type Source =
  | string
  | readonly string[]
  | ArrayLike<ArrayLike<string | number | boolean>>
  | ArrayLike<number | boolean>
  | ArrayBuffer;

/** A maze's cells, row by row. */
export interface Cells {
  readonly width: number;
  /** For each cell, the place of its meaning. */
  readonly codes: ArrayLike<number>;
  /** As a legend has them: "floor", "wall", "cost:5", "door:red", "box+target". */
  readonly meanings: readonly string[];
  /** For each cell, 1 for a wall on its east side, plus 2 for one on its south side. */
  readonly wallsBetween?: ArrayLike<number> | null;
}

/** @internal The call that makes a maze, and then each change of its ends and rules. */
export class Recipe {
  constructor(
    private readonly name: string,
    private readonly values: readonly Argument[],
    private readonly changes: readonly Encoded[] = [],
  ) {}

  /** What a later change sets is dropped from the earlier ones, so there are never many. */
  changed(options: Encoded): Recipe {
    const left = (change: Encoded) => new Map([...change].filter(([name]) => !options.has(name)));
    const changes = [...this.changes.map(left), options].filter((change) => change.size > 0);
    return new Recipe(this.name, this.values, changes);
  }

  make(engine: Engine): number {
    let [number] = engine.call(this.name, this.values.slice()) as [number];
    for (const change of this.changes) {
      const old = number;
      try {
        [number] = engine.call("replace", withOptions([old], change)) as [number];
      } finally {
        engine.call("release", [old]);
      }
    }
    return number;
  }
}

/** @internal */
export function fromSource(source: unknown, options: unknown): Recipe {
  const { width, ...reading } = record("the options", options);
  const asLines = Boolean(reading.exact) || Boolean(reading.input) || Boolean(reading.skipLines);
  const content = contentOf(source, width, asLines);
  return new Recipe("read", withOptions([content], encode(reading, Takes.reading)));
}

function contentOf(source: unknown, width: unknown, asLines: boolean): string | Uint8Array {
  const hasWidth = width !== undefined && width !== null;
  if (typeof source === "string" || kindOf(source) === "ArrayBuffer") {
    if (hasWidth) throw new MazeError("width is for an array of cells");
    return typeof source === "string" ? source : new Uint8Array(source as ArrayBuffer).slice();
  }
  // No file that can be read begins with a byte below a tab, and most arrays of cells do.
  const bytes = kindOf(source) === "Uint8Array" ? (source as Uint8Array) : undefined;
  if (bytes && !hasWidth && (bytes[0] ?? 0) >= 9) return new Uint8Array(bytes);
  if (isArrayLike(source)) return rowsAsText(source, width, asLines);
  throw wrong("a maze", "text, an array of rows or of cells, or a file's bytes", source);
}

/** @internal */
export function fromArray(kind: "walls" | "costs", grid: unknown, options: unknown): Recipe {
  const { width, ...level } = record("the options", options);
  if (typeof (Array.isArray(grid) ? grid[0] : grid) === "string") {
    throw new MazeError(`${kind} are numbers, not text\nhelp: new Maze(source) reads text`);
  }
  const rows = rowsOf(grid, width);
  const items = kind === "walls" ? wallBytes(rows) : wholeCosts(rows);
  const recipe = new Recipe(`from_${kind}`, [rows.width, rows.height, items]);
  return recipe.changed(encode(level, Takes.rules, rows));
}

/** @internal */
export function fromCells(cells: unknown, options: unknown): Recipe {
  const { width, codes, meanings, wallsBetween } = record("the cells", cells);
  const [rows, names] = [rowsOf(codes, width), oneOrMore(meanings)];
  const upTo = (most: number) => (cell: unknown) => (isWhole(cell, 0, most) ? cell : -1);
  const values: Argument[] = [rows.width, rows.height, names.length];
  for (const meaning of names) values.push(text("each meaning", meaning));
  const known = `a code is the place of one of the ${names.length} meanings`;
  values.push(converted(rows, Int32Array, upTo(names.length - 1), known));
  const sides = wallsBetween ? rowsOf(wallsBetween, rows.width) : undefined;
  if (sides && sides.height !== rows.height) {
    throw new MazeError("there must be as many wallsBetween as codes", "input");
  }
  values.push(sides ? converted(sides, Uint8Array, upTo(3), "wallsBetween are from 0 to 3") : "");
  return new Recipe("from_cells", values).changed(encode(options, Takes.rules, rows));
}
