// What a drag with a brush does to a board.

import {
  type Board,
  type Point,
  type Side,
  type Content,
  EAST,
  SOUTH,
  cellAt,
  hasFence,
  isEnd,
  sameContent,
  contentAt,
  withFence,
  withContent,
  withoutEnds,
} from "./board";

export type Brush =
  | { kind: "pan" }
  | { kind: "erase" }
  | { kind: "content"; content: Content }
  | { kind: "end"; role: "start" | "exit"; another: boolean };

/** Takes each point of a drag, and gives the board so far. */
export type Stroke = (to: Point) => Board;

const FLOOR_CONTENT: Content = { kind: "floor" };
/** Contents that a drag spreads. It carries any other content along instead. */
const SPREADING = new Set<Content["kind"]>(["wall", "cost", "one-way"]);

export function beginStroke(board: Board, brush: Brush, from: Point): Stroke {
  switch (brush.kind) {
    case "pan":
      return () => board;
    case "erase":
      return sweep(board, from, erase);
    case "end":
      return carry(board, (cell) => placeEnd(board, cell, brush.role, brush.another));
    case "content":
      return contentStroke(board, brush.content, from);
  }
}

/** A stroke that begins on what it would paint removes that instead. */
function contentStroke(board: Board, content: Content, from: Point): Stroke {
  if (content.kind === "wall" && board.fences.length > 0) {
    let standing: boolean | undefined;
    return sweep(board, from, (current, points) =>
      sidesAlong(current, points).reduce((fenced, side) => {
        standing ??= !hasFence(fenced, side);
        return withFence(fenced, side, standing);
      }, current),
    );
  }
  const holdsContent = (cell: number) => sameContent(contentAt(board, cell), content);
  const first = cellAt(board, from);
  if (first !== undefined && holdsContent(first)) {
    return sweep(board, from, (current, points) =>
      withContent(current, cellsUnder(board, points).filter(holdsContent), FLOOR_CONTENT),
    );
  }
  const paint = (current: Board, cells: number[]) => {
    const free = cells.filter((cell) => !isEnd(board, cell));
    return withContent(current, free, content);
  };
  return SPREADING.has(content.kind)
    ? sweep(board, from, (current, points) => paint(current, cellsUnder(board, points)))
    : carry(board, (cell) => paint(board, [cell]));
}

function erase(board: Board, points: Point[]): Board {
  const cells = cellsUnder(board, points);
  const cleared = withoutEnds(withContent(board, cells, FLOOR_CONTENT), cells);
  const sides = points.length > 1 ? sidesAlong(board, points) : [];
  return sides.reduce((current, side) => withFence(current, side, false), cleared);
}

function placeEnd(board: Board, cell: number, role: "start" | "exit", another: boolean): Board {
  const field = role === "start" ? "starts" : "exits";
  if (isEnd(board, cell) && (another || !board[field].includes(cell))) return board;
  const ends = another ? [...board[field], cell] : [cell];
  return { ...withContent(board, [cell], FLOOR_CONTENT), [field]: ends };
}

/** Applies `place` to the last cell of the drag alone. */
function carry(board: Board, place: (cell: number) => Board): Stroke {
  let last: number | undefined;
  let current = board;
  return (to) => {
    const cell = cellAt(board, to);
    if (cell !== undefined && cell !== last) current = place((last = cell));
    return current;
  };
}

/** Applies `paint` all along the drag, however far apart its reported points are. */
function sweep(board: Board, from: Point, paint: (board: Board, points: Point[]) => Board): Stroke {
  return (to) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.hypot(across, down) * 4);
    const points = Array.from({ length: steps + 1 }, (_, step) => {
      const share = steps && step / steps;
      return { x: from.x + across * share, y: from.y + down * share };
    });
    from = to;
    return (board = paint(board, points));
  };
}

function cellsUnder(board: Board, points: Point[]): number[] {
  return points.flatMap((point) => cellAt(board, point) ?? []);
}

/** Points near a cell's corner or middle are left out, where the side meant is unclear. */
function sidesAlong(board: Board, points: Point[]): Side[] {
  return points.flatMap(({ x, y }): Side[] => {
    const [offX, offY] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
    if (Math.abs(offX - offY) < 0.15) return [];
    const upright = offX < offY;
    const beyond = upright ? { x: Math.round(x), y } : { x, y: Math.round(y) };
    const cell = cellAt(board, upright ? { x: beyond.x - 1, y } : { x, y: beyond.y - 1 });
    if (cell === undefined || cellAt(board, beyond) === undefined) return [];
    return [{ cell, bit: upright ? EAST : SOUTH }];
  });
}
