// The answers. They are plain values, which hold nothing in the engine's memory.

import { type Point, pointsOf } from "./point.js";

/** Something that happens on a route, after `step` steps and at the cell `at`. */
export interface RouteEvent {
  readonly step: number;
  readonly at: Point;
  readonly kind:
    "lever" | "key" | "door" | "portal" | "break" | "warp" | "switch" | "push" | "floor";
}

type GivenPath = Point[] | Int32Array | null;
type Particulars = [[number, Point, RouteEvent["kind"]][], Point[] | null, number[]];

/** What every answer with a route has. Without one, these are null or empty. */
export abstract class Route {
  /** The number of moves. */
  declare readonly steps: number | null;
  declare readonly cost: number | null;
  /** Every cell, both ends included. */
  declare readonly path: Point[] | null;
  declare readonly events: RouteEvent[];
  /** With `smooth`, waypoints that straight lines join. */
  declare readonly smoothed: Point[] | null;
  /** The places in `smoothed` that no line leads to. */
  declare readonly smoothedJumps: number[];
  #pathXY: Int32Array | undefined;

  /** @internal The route is the first three values that a call gives. */
  constructor(given: unknown[], isWhole = true) {
    const path = given[1] as GivenPath;
    const particulars = given[2] as Particulars | null;
    const isLong = path instanceof Int32Array;
    this.steps = path && isWhole ? path.length / (isLong ? 2 : 1) - 1 : null;
    this.cost = isWhole ? (given[0] as number | null) : null;
    if (isLong) {
      let points: Point[] | undefined;
      const get = () => (points ??= pointsOf(path));
      Object.defineProperty(this, "path", { get, enumerable: true });
      this.#pathXY = path;
    } else this.path = path;
    this.events = particulars?.[0].map(([step, at, kind]) => ({ step, at, kind })) ?? [];
    this.smoothed = particulars?.[1] ?? null;
    this.smoothedJumps = particulars?.[2] ?? [];
  }

  /** The path as x, y, x, y and so on. */
  get pathXY(): Int32Array | null {
    return this.#pathXY ?? (this.path && (this.#pathXY = numbersOf(this.path)));
  }
}

function numbersOf(points: Point[]): Int32Array {
  const numbers = new Int32Array(2 * points.length);
  points.forEach(({ x, y }, place) => {
    numbers[2 * place] = x;
    numbers[2 * place + 1] = y;
  });
  return numbers;
}

/** Gives a part of a solution that takes more work, by the name of its call. */
export type Detail = (name: string) => unknown[];

/** Why there is no route. */
export class Reason {
  readonly #detail: Detail;
  #walls: Reason["walls"] | undefined;
  #remedy: [string | null, boolean | null] | undefined;

  /** @internal */
  constructor(
    readonly kind:
      | "start-blocked"
      | "exit-blocked"
      | "lever-unreachable"
      | "exit-unreachable"
      | "locked"
      | "out-of-keys"
      | "stranded"
      | "harm"
      | "boxes"
      | "gate"
      | "forced",
    /** The cell that it is about. */
    readonly at: Point | null,
    /** A sentence that a designer can act on. It writes a cell as (row,col). */
    readonly message: string,
    detail: Detail,
  ) {
    this.#detail = detail;
  }

  /**
   * The fewest walls whose removal would connect an unreachable lever or exit. A wall between cells
   * is the pair that it parts. Finding them may search the whole maze.
   */
  get walls(): (Point | [Point, Point])[] | null {
    return (this.#walls ??= this.#detail("walls")[0] as Reason["walls"]);
  }

  /** What removing those walls achieves, as a sentence. */
  get remedy(): string | null {
    return this.#findRemedy()[0];
  }

  /** Whether there is a route once they are removed, if that is known. */
  get wallsGiveRoute(): boolean | null {
    return this.#findRemedy()[1];
  }

  /** For each cell, row by row, 1 if some walk gets there. */
  reachable(): Uint8Array {
    return this.#detail("reachable")[0] as Uint8Array;
  }

  toString(): string {
    return this.message;
  }

  #findRemedy(): [string | null, boolean | null] {
    return (this.#remedy ??= this.#detail("remedy") as [string | null, boolean | null]);
  }
}

/** The route through a maze, or the reason there is none. With `nearest`, `path` goes part way. */
export class Solution extends Route {
  declare readonly solved: boolean;
  declare readonly reason: Reason | null;
  /** Whether there is a route and it is proven cheapest. */
  declare readonly optimal: boolean;
  /** With `goodEnough`, a cost that no route is under. */
  declare readonly lowerBound: number | null;
  /** The engine that ran. Its name may change between releases. */
  declare readonly engine: string;
  /** How many cells a textbook algorithm visited. */
  declare readonly visited: number | null;
  /** With `fewestTurns`, how often the route changes direction. */
  declare readonly turns: number | null;
  /** With `countRoutes`, the number of cheapest routes, and of the cells that lie on any. */
  declare readonly routes: bigint | null;
  declare readonly routeCells: number | null;
  readonly #detail: Detail;

  /** @internal */
  constructor(given: unknown[], detail: Detail) {
    const reason = given[3] as [Reason["kind"], Point | null, string] | null;
    super(given, !reason);
    this.solved = !reason;
    this.reason = reason && new Reason(...reason, detail);
    this.optimal = given[4] as boolean;
    this.lowerBound = given[5] as number | null;
    this.engine = given[6] as string;
    this.visited = given[7] as number | null;
    this.turns = given[8] as number | null;
    this.routes = given[9] === null ? null : BigInt(given[9] as string);
    this.routeCells = given[10] as number | null;
    this.#detail = detail;
  }

  /** For a maze from a picture, the route as a line of its pixels. */
  get pixels(): Point[] | null {
    return this.#detail("pixels")[0] as Point[] | null;
  }

  /** The chosen moves as U, D, L and R, with . for a wait. Any other move is an error. */
  toMoves(): string | null {
    return this.#detail("moves")[0] as string | null;
  }

  /** One line that sums it up. */
  override toString(): string {
    return this.#detail("summary")[0] as string;
  }

  /** JSON has no bigint, so `routes` is a string there. */
  toJSON(): object {
    return Object.assign({}, this, { routes: this.routes?.toString() ?? null });
  }
}

/** Whether a level can be won, and whether a player can get stuck. */
export class Check {
  /** Whether it can be won and has no soft-lock. */
  readonly sound: boolean;
  readonly solvable: boolean;
  /** The least cost of winning, unless the best order is out of reach. */
  readonly cost: number | null;
  /** The shortest walk after which it cannot be won. */
  readonly softlock: Point[] | null;
  /** False only where proving that was past the limit. */
  readonly softlockShortest: boolean;
  /** The keys, levers and exits that no walk gets to. */
  readonly unreachable: Point[];
  readonly #summary: string;

  /** @internal */
  constructor(given: unknown[]) {
    const walk = given[1] as GivenPath;
    [this.sound, this.solvable, this.cost] = given.slice(3) as [boolean, boolean, number | null];
    this.softlock = walk instanceof Int32Array ? pointsOf(walk) : walk;
    [this.softlockShortest, this.unreachable] = given.slice(6) as [boolean, Point[]];
    this.#summary = given[8] as string;
  }

  toString(): string {
    return this.#summary;
  }
}

/** The grade of a route. Its `path` goes as far as the route was legal. */
export class Verdict extends Route {
  /** Whether every step obeys the rules. */
  readonly legal: boolean;
  /** Whether it wins. */
  readonly complete: boolean;
  /** Whether it wins at the least cost. */
  readonly optimal: boolean;
  /** The least cost of winning, or null if there is no route. */
  readonly best: number | null;
  /** The first illegal step, counted from 1; 0 is the start. */
  readonly failedStep: number | null;
  readonly #summary: string;

  /** @internal */
  constructor(given: unknown[]) {
    super(given, given[3] as boolean);
    [this.legal, this.complete, this.optimal] = given.slice(3) as [boolean, boolean, boolean];
    [this.best, this.failedStep] = given.slice(6) as [number | null, number | null];
    this.#summary = given[8] as string;
  }

  override toString(): string {
    return this.#summary;
  }
}
