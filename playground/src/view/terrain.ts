// Floor and walls.

import { type Board, type Content, EAST, FLOOR, SOUTH, WALL } from "../model/board";
import { type Palette, colourOfName, mix } from "./palette";
import { Raster, lookUp, pack } from "./raster";
import type { View } from "./stage";

/** From these many CSS pixels a cell, few enough cells are in sight to draw each as a shape. */
export const SHAPES_FROM = 20;
const LINES_FROM = 12;
const FADED_BELOW = 6;

export function groundColour(content: Content, palette: Palette): string {
  if (content.kind === "wall") return palette.wall;
  if (content.kind !== "cost") return palette.floor;
  return mix(palette.floor, palette.cost, Math.min(0.75, 0.17 * Math.log2(content.value)));
}

export class Terrain {
  private readonly ground = new Raster();
  private readonly fences = new Raster();

  /** From afar this draws the walls too. */
  drawFloor(view: View, board: Board): void {
    const { pen, palette, scale, left, top, right, bottom } = view;
    pen.strokeStyle = palette.edge;
    pen.lineWidth = 2 / scale;
    pen.strokeRect(0, 0, board.cols, board.rows);
    pen.fillStyle = palette.floor;
    pen.fillRect(left, top, right - left, bottom - top);
    if (scale >= SHAPES_FROM) drawFloorShapes(view, board);
    else faded(view, () => this.drawGroundBitmap(view, board));
  }

  drawWalls(view: View, board: Board): void {
    if (view.scale >= SHAPES_FROM) drawWallShapes(view, board);
  }

  drawFences(view: View, board: Board): void {
    if (board.fences.length === 0) return;
    const { pen, palette, scale } = view;
    const width = Math.max(0.12, Math.min(0.3, 1.5 / scale));
    pen.fillStyle = pen.strokeStyle = palette.wall;
    pen.lineWidth = width;
    pen.strokeRect(0, 0, board.cols, board.rows);
    if (scale < LINES_FROM) return faded(view, () => this.drawFenceBitmap(view, board));
    eachCell(view, board, (cell, x, y) => {
      const sides = board.fences[cell] ?? 0;
      if (sides & EAST) pen.fillRect(x + 1 - width / 2, y - width / 2, width, 1 + width);
      if (sides & SOUTH) pen.fillRect(x - width / 2, y + 1 - width / 2, 1 + width, width);
    });
  }

  private drawGroundBitmap(view: View, board: Board): void {
    this.ground.draw(view, board.cells, board, (pixels) => {
      const colour = (content: Content) => {
        const named =
          "value" in content && typeof content.value === "string" && content.kind !== "one-way";
        if (!named) return groundColour(content, view.palette);
        return mix(view.palette.floor, colourOfName(content.value), 0.4);
      };
      lookUp(pixels, board.cells, board.contents.map(colour).map(pack));
    });
  }

  private drawFenceBitmap(view: View, board: Board): void {
    const density = Math.max(board.rows, board.cols) > 1200 ? 2 : 3;
    const stride = board.cols * density;
    const fill = (pixels: Uint32Array) => {
      const wall = pack(view.palette.wall);
      board.fences.forEach((sides, cell) => {
        const [row, col] = [Math.floor(cell / board.cols), cell % board.cols];
        const corner = ((row + 1) * density - 1) * stride + (col + 1) * density - 1;
        for (let back = 0; back <= density; back++) {
          if (sides & EAST && back <= density - Number(row === 0))
            pixels[corner - back * stride] = wall;
          if (sides & SOUTH && back <= density - Number(col === 0)) pixels[corner - back] = wall;
        }
      });
    };
    // The last pixel of each cell holds the line, which belongs on the border itself.
    view.pen.save();
    view.pen.translate(0.5 / density, 0.5 / density);
    this.fences.draw(view, board.fences, board, fill, density);
    view.pen.restore();
  }
}

export function eachCell(
  { left, top, right, bottom }: View,
  { cols }: Board,
  visit: (cell: number, x: number, y: number) => void,
): void {
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(y * cols + x, x, y);
}

/** From afar, walls at full strength would be a noise that drowns the route. */
function faded({ pen, scale }: View, draw: () => void): void {
  pen.globalAlpha = Math.min(1, 0.25 + (0.75 * scale) / FADED_BELOW);
  draw();
  pen.globalAlpha = 1;
}

function drawFloorShapes(view: View, board: Board): void {
  const { pen, palette, left, top, right, bottom } = view;
  const colours = new Map<number, string>();
  eachCell(view, board, (cell, x, y) => {
    const code = board.cells[cell] ?? FLOOR;
    const content = board.contents[code];
    if (content?.kind !== "cost") return;
    const colour = colours.get(code) ?? groundColour(content, palette);
    colours.set(code, (pen.fillStyle = colour));
    pen.fillRect(x, y, 1, 1);
  });
  const hair = 1 / view.scale;
  pen.fillStyle = palette.grid;
  for (let x = Math.max(left, 1); x < right; x++) pen.fillRect(x, top, hair, bottom - top);
  for (let y = Math.max(top, 1); y < bottom; y++) pen.fillRect(left, y, right - left, hair);
}

/** Each row's runs of wall, rounded at the corners that stand free. */
function drawWallShapes(view: View, { rows, cols, cells }: Board): void {
  const { pen, left, top, right, bottom } = view;
  const isWall = (x: number, y: number) => cells[y * cols + x] === WALL;
  const isOpen = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < cols && y < rows && !isWall(x, y);
  // Runs overlap by a pixel, so that no seam shows between rows.
  const hair = 1 / view.scale;
  pen.fillStyle = view.palette.wall;
  for (let y = top; y < bottom; y++) {
    for (let first = left; first < right; first++) {
      if (!isWall(first, y)) continue;
      let last = first;
      while (last + 1 < right && isWall(last + 1, y)) last++;
      const radius = (x: number, across: number, down: number) =>
        isOpen(x + across, y) && isOpen(x, y + down) ? 0.16 : 0;
      const radii = [
        radius(first, -1, -1),
        radius(last, 1, -1),
        radius(last, 1, 1),
        radius(first, -1, 1),
      ];
      pen.beginPath();
      pen.roundRect(first, y, last - first + 1 + hair, 1 + hair, radii);
      pen.fill();
      first = last;
    }
  }
}
