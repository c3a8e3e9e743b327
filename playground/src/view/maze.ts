import { type Board, type Path, WALL, centreOf, contentAt } from "../model/board";
import type { Size } from "./camera";
import { type Glyph, drawGlyph } from "./glyphs";
import type { Colour } from "./palette";
import { RoutePainter } from "./route";
import type { View } from "./stage";
import { Terrain, eachCell } from "./terrain";
import { TintPainter, type Tints } from "./tints";

/** What is drawn over a board. */
export interface Overlay {
  tints?: Tints;
  route?: Path;
  softlock?: Path;
  /** Wall cells, or pairs of cells that a wall parts, to cross out. */
  crossed?: number[][];
  rings?: { cell: number; colour: Colour }[];
}

/** Below this many CSS pixels a cell, costs have no digits, and landmarks show only if few. */
const GLYPHS_FROM = 14;
const MOST_LANDMARKS = 300;
const CROSS = new Path2D("M-.2-.2L.2.2M-.2.2L.2-.2");

export function sizeOf({ rows, cols }: Board): Size {
  return { width: cols, height: rows };
}

/** Draws a board, and keeps the bitmaps that make the next frame quick. */
export class MazePainter {
  private readonly terrain = new Terrain();
  private readonly tints = new TintPainter();
  private readonly route = new RoutePainter("route");
  private readonly softlock = new RoutePainter("softlock", true);
  private landmarks?: { cells: Uint32Array; found: number[] };

  /** `least` is the smallest size of a landmark, in CSS pixels. */
  constructor(private readonly least = 20) {}

  draw(view: View, board: Board, overlay: Overlay = {}): void {
    const size = Math.max(1, this.least / view.scale);
    const put = (glyph: Glyph, cell: number) => drawGlyph(view, glyph, centreOf(board, cell), size);
    const putContent = (cell: number) => put(contentAt(board, cell), cell);
    const eachInSight = (landmarks: boolean) =>
      eachCell(view, board, (cell) => {
        if ((board.cells[cell] ?? WALL) > WALL && isLandmark(contentAt(board, cell)) === landmarks)
          putContent(cell);
      });
    const near = view.scale >= GLYPHS_FROM;

    this.terrain.drawFloor(view, board);
    if (overlay.tints) this.tints.draw(view, board, overlay.tints);
    this.terrain.drawWalls(view, board);
    this.route.draw(view, board, overlay.route);
    this.softlock.draw(view, board, overlay.softlock);
    this.terrain.drawFences(view, board);
    if (near) eachInSight(true);
    else this.landmarksOf(board).forEach(putContent);
    if (near) eachInSight(false);
    for (const cell of board.exits.slice(0, MOST_LANDMARKS * 10)) put({ kind: "exit" }, cell);
    for (const cell of board.starts.slice(0, MOST_LANDMARKS * 10)) put({ kind: "start" }, cell);
    for (const cells of overlay.crossed ?? []) drawCross(view, board, cells, size);
    for (const { cell, colour } of overlay.rings ?? []) drawRing(view, board, cell, colour, size);
  }

  private landmarksOf({ cells, contents }: Board): number[] {
    if (this.landmarks?.cells !== cells) {
      const marked = contents.map(isLandmark);
      const found: number[] = [];
      for (let cell = 0; cell < cells.length && found.length <= MOST_LANDMARKS; cell++) {
        if (marked[cells[cell] ?? WALL]) found.push(cell);
      }
      this.landmarks = { cells, found: found.length > MOST_LANDMARKS ? [] : found };
    }
    return this.landmarks.found;
  }
}

function isLandmark({ kind }: Glyph): boolean {
  return kind !== "floor" && kind !== "wall" && kind !== "cost";
}

function drawCross({ pen, palette }: View, board: Board, cells: number[], size: number): void {
  pen.save();
  for (const { x, y } of cells.map((cell) => centreOf(board, cell))) {
    pen.translate(x / cells.length, y / cells.length);
  }
  pen.scale(size, size);
  for (const [colour, width] of [
    [palette.floor, 0.22],
    [palette.trouble, 0.12],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(CROSS);
  }
  pen.restore();
}

function drawRing(view: View, board: Board, cell: number, colour: Colour, size: number): void {
  const { x, y } = centreOf(board, cell);
  const side = size * 0.92;
  view.pen.strokeStyle = view.palette[colour];
  view.pen.lineWidth = Math.max(0.06, 2 / view.scale);
  view.pen.beginPath();
  view.pen.roundRect(x - side / 2, y - side / 2, side, side, side * 0.2);
  view.pen.stroke();
}
