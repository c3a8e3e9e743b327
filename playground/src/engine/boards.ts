// A board to and from the package's mazes.

import { type Level, Maze, type Point, type Reading } from "mazeway/full";
import { type Board, MAX_SIDE, endsOf } from "../model/board";
import type { Source } from "../model/history";
import { isKnown, meaningOf, piecesOf } from "../model/pieces";
import { RULES, type Settings, type Value } from "../model/settings";

/** Lower than the command's limit: a phone's browser closes a tab that grows much further. */
export const LIMITS = { maxStates: 10_000_000 };

export function checkSize(rows: number, cols: number, help?: string): void {
  if (Math.max(rows, cols) <= MAX_SIDE) return;
  throw new Error(
    `a maze of ${rows}×${cols} is past the playground's limit of ${MAX_SIDE} a side\n` +
      `help: ${help ?? "the mazeway command takes larger ones"}`,
  );
}

/** Refuses a level that the page would show as something that it is not. */
function beyondThePage(what: string): Error {
  return new Error(
    `the playground cannot show ${what}\nhelp: the mazeway command solves and draws this level`,
  );
}

export function indexIn({ width }: Maze): (at: Point) => number {
  return ({ x, y }) => y * width + x;
}

export function readingOf({ reading, legend }: Source): Reading {
  return { ...reading, legend };
}

export function mazeOfBoard(board: Board): Maze {
  const { cols: width, cells: codes, meanings, fences, rules } = board;
  const [start, exit] = (["start", "exit"] as const).map((role) => {
    const ends = endsOf(board, role).map((at) => ({ x: at % width, y: Math.floor(at / width) }));
    return ends.length > 0 ? ends : null;
  });
  const level = { ...rules, start, exit: rules.exit ?? exit } as Level;
  const wallsBetween = fences.length > 0 ? fences : null;
  return Maze.fromCells({ width, codes, meanings, wallsBetween }, level);
}

export function checkSizeOf({ rows, cols, unit }: Maze): void {
  const help = "the picture can be solved, mended and saved as PNG; scale it down for the rest";
  checkSize(rows, cols, unit ? help : undefined);
}

export function boardOf(maze: Maze): Board {
  checkSizeOf(maze);
  const { rows, cols } = maze;
  const { codes, meanings, wallsBetween } = maze.toCells();
  const foreign = meanings.find((meaning) => !piecesOf(meaning).every(isKnown));
  if (foreign) throw beyondThePage(`a cell that is ${foreign}`);
  return {
    kind: "board",
    rows,
    cols,
    cells: new Uint32Array(codes.buffer),
    meanings: meanings.map((meaning) => meaningOf(piecesOf(meaning))),
    fences: wallsBetween ?? new Uint8Array(),
    starts: maze.starts.map(indexIn(maze)),
    exits: maze.exits.map(indexIn(maze)),
    rules: rulesOf(maze),
  };
}

function rulesOf(maze: Maze): Settings {
  const rules: Record<string, Value> = {};
  for (const [name, value] of Object.entries(maze.settings)) {
    if (name === "start" || (name === "exit" && typeof value !== "string")) continue;
    if (!RULES.some(({ option }) => option === name)) throw beyondThePage(`a level with ${name}`);
    const leaps = name === "movement" && Array.isArray(value) ? (value as Point[]) : undefined;
    rules[name] = leaps?.map(({ x, y }) => `${y},${x}`).join(" ") ?? (value as Value);
  }
  return rules;
}
