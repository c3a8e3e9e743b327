// Who makes a trip, and how it turns out.

import type { Argument } from "./engine.js";
import { checkNames, oneOrMore, record, text, whole } from "./errors.js";
import type { OneOrMore } from "./options.js";
import { type Point, type PointLike, type Size, isInside, pointAt, wholePair } from "./point.js";
import { Route } from "./results.js";

const MAX_COST = 65_535;

export interface MoverOptions {
  /** The side of its square. It is where its top-left cell is. */
  readonly size?: number;
  /** The keys whose doors it passes. */
  readonly hold?: OneOrMore<string>;
  /**
   * What it pays for a kind of ground, which is named by its cost in the maze or as `wall`. With null
   * it keeps off that ground.
   */
  readonly pays?: Readonly<Partial<Record<number | "wall", number | null>>>;
}

/** Who makes a trip. */
export class Mover {
  /** @internal */
  readonly values: readonly Argument[];

  constructor(options: MoverOptions = {}) {
    checkNames(options, ["size", "hold", "pays"]);
    const keys = oneOrMore(options.hold ?? []).map((key) => text("each key to hold", key));
    const prices = Object.entries(record("pays", options.pays ?? {}))
      .filter(([ground, price]) => price !== undefined && (ground !== "wall" || price !== null))
      .map(([ground, price]) => [
        ground === "wall" ? -1 : whole("a kind of ground", asNumber(ground), 0, MAX_COST),
        price === null ? -1 : whole(`what it pays for ${ground}`, price, 0, MAX_COST),
      ]);
    const size = whole("size", options.size ?? 1, 1);
    this.values = [size, keys.length, ...keys, prices.length, ...prices.flat()];
  }
}

function asNumber(key: string): number | string {
  return /^\d+$/.test(key) ? Number(key) : key;
}

const STATUSES = ["arrives", "stops-short", "no-route", "unfinished"] as const;

/** How a trip turns out. */
export class Journey extends Route {
  /** A route stops short only with `nearest`, and is unfinished only with `budget`. */
  declare readonly status: (typeof STATUSES)[number];

  /** @internal */
  constructor(given: unknown[]) {
    super(given);
    this.status = STATUSES[given[3] as 0 | 1 | 2 | 3];
  }
}

/** The cells that a trip can get to. Later edits of the map leave it as it is. */
export class Reach {
  /** In reading order. */
  readonly cells: Point[];
  /** The least cost of each. */
  readonly costs: Float64Array;
  readonly #size: Size;
  /** The cell before each, or -1, by their indices. */
  readonly #previous = new Map<number, number>();

  /** @internal */
  constructor(given: unknown[], size: Size) {
    const [indices, previous, costs] = given as [Int32Array, Int32Array, Float64Array];
    this.cells = Array.from(indices, (index) => pointAt(index, size));
    this.costs = costs;
    indices.forEach((index, place) => this.#previous.set(index, previous[place] ?? -1));
    this.#size = size;
  }

  has(at: PointLike): boolean {
    return this.#previous.has(this.#indexOf(at));
  }

  /** The cheapest route to a cell, or null if that is out of reach. */
  path(to: PointLike): Point[] | null {
    const last = this.#indexOf(to);
    if (!this.#previous.has(last)) return null;
    const path: Point[] = [];
    for (let at = last; at >= 0; at = this.#previous.get(at) ?? -1) {
      path.push(pointAt(at, this.#size));
    }
    return path.reverse();
  }

  #indexOf(point: PointLike): number {
    const at = wholePair("the cell", point);
    return isInside(at, this.#size) ? at.y * this.#size.width + at.x : -1;
  }
}
