import type { Argument } from "./engine.js";
import { checkNames, flag, isIterable, isWhole, measure, whole, wrong } from "./errors.js";
import { type Held, Pinned } from "./held.js";
import { Maze, cellsOf, settingsOf } from "./maze.js";
import type { OneOrMore, Rules } from "./options.js";
import { type PointLike, type Size, cell, pushCells } from "./point.js";
import { Journey, Mover, type MoverOptions, Reach } from "./trips.js";

export interface Mobility {
  /** Who goes. */
  readonly mover?: Mover | MoverOptions | null;
  /** Cells that count as walls, but for the mover's own. */
  readonly blocked?: OneOrMore<PointLike> | null;
}

export interface Trip extends Mobility {
  /** Stops once a target is so many moves away. The target may then be a wall, or blocked. */
  readonly within?: number | null;
  readonly maxCost?: number | null;
  /** If it cannot arrive, goes as near as it can. */
  readonly nearest?: boolean | null;
  /** Adds waypoints that straight lines join. */
  readonly smooth?: boolean | null;
  /** Expands at most so many cells, and leaves the rest to `resume`. */
  readonly budget?: number | null;
}

const MOBILITY = ["mover", "blocked"];
const TRIP = [...MOBILITY, "within", "maxCost", "nearest", "smooth", "budget"];
const WALKER = new Mover();

/** A map to edit, and to ask for many trips. */
export class Solver {
  readonly #size: Size;
  /** The maze's own, until this solver has a state to keep. */
  #held: Held;
  /** The map as it now is, if that has been made. */
  #maze: Maze | undefined;

  constructor(maze: Maze, rules?: Rules) {
    if (!(maze instanceof Maze)) throw wrong("a Solver's map", "a Maze", maze);
    this.#maze = rules === undefined ? maze : maze.replace(rules);
    this.#held = this.#maze.held;
    this.#size = { width: maze.width, height: maze.height };
  }

  /** The map as it is now. After an edit, this copies it. */
  get maze(): Maze {
    return (this.#maze ??= Maze.fromCells(cellsOf(this.#held), settingsOf(this.#held)));
  }

  /** What a cell holds, as a legend names it: "wall", "floor", "cost:5", "door:red". */
  get(at: PointLike): string {
    const { x, y } = cell("the cell", at, this.#size);
    return this.#held.call("cell", [0, x, y])[0] as string;
  }

  /** Replaces a cell. A number is a cost. */
  set(at: PointLike, content: string | number): void {
    const { x, y } = cell("the cell", at, this.#size);
    const cost = content === "wall" ? 0 : content === "floor" ? 1 : content;
    if (typeof content !== "string" && !isWhole(content, 1, 65_535)) {
      throw wrong("a cell", 'a meaning such as "wall", or a whole cost from 1 to 65535', content);
    }
    this.#own().call("set_cell", typeof cost === "string" ? [0, x, y, -1, cost] : [0, x, y, cost]);
    this.#maze = undefined;
  }

  /** The cheapest route to a cell, or to the nearest of several. It pulls no levers. */
  travel(start: PointLike, to: OneOrMore<PointLike>, trip?: Trip): Journey {
    if (trip !== undefined || isIterable(to)) return this.#travel(start, to, trip);
    const from = cell("the start", start, this.#size);
    const { x, y } = cell("the target", to, this.#size);
    return new Journey(this.#held.call("walk", [0, from.x, from.y, x, y]));
  }

  #travel(start: PointLike, to: OneOrMore<PointLike>, trip: Trip = {}): Journey {
    checkNames(trip, TRIP);
    const values = this.#outset(start, trip.maxCost ?? Infinity, trip);
    pushCells(values, "the target", to, this.#size);
    const budget = trip.budget ?? null;
    values.push(
      whole("within", trip.within ?? 0),
      flag("nearest", trip.nearest ?? false),
      flag("smooth", trip.smooth ?? false),
      budget !== null,
      whole("budget", budget ?? 0),
    );
    return new Journey((budget === null ? this.#held : this.#own()).call("travel", values));
  }

  /** Expands at most so many more cells for the last trip that had a budget. */
  resume(budget: number): Journey {
    return new Journey(this.#held.call("resume", [0, whole("the budget", budget)]));
  }

  /** Every cell that can be got to for `maxCost`, with its route. */
  reach(start: PointLike, maxCost: number, mobility: Mobility = {}): Reach {
    checkNames(mobility, MOBILITY);
    return new Reach(this.#held.call("reach", this.#outset(start, maxCost, mobility)), this.#size);
  }

  /** Whether the line between two cells' centres touches no wall, not even at a corner. */
  lineOfSight(start: PointLike, end: PointLike): boolean {
    const [from, to] = [cell("the start", start, this.#size), cell("the end", end, this.#size)];
    return this.#held.call("line_of_sight", [0, from.x, from.y, to.x, to.y])[0] as boolean;
  }

  /** Gives its memory back now, and not when it is collected. It cannot be used again. */
  free(): void {
    if (this.#held instanceof Pinned) this.#held.free();
    this.#held = new Pinned("solver");
    this.#maze = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }

  #own(): Held {
    if (!(this.#held instanceof Pinned)) this.#held = Pinned.copy("solver", this.#held);
    return this.#held;
  }

  #outset(start: PointLike, maxCost: number, { mover, blocked }: Mobility): Argument[] {
    const { x, y } = cell("the start", start, this.#size);
    const values: Argument[] = [0, x, y, measure("maxCost", maxCost)];
    const who = mover instanceof Mover ? mover : mover == null ? WALKER : new Mover(mover);
    for (const value of who.values) values.push(value);
    pushCells(values, "a blocked cell", blocked ?? [], this.#size);
    return values;
  }
}
