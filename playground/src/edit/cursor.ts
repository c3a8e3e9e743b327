// Painting by keyboard, and the outline that shows where the next stroke would land.

import type { Point } from "../model/board";
import { ARROWS } from "../ui/viewport";
import { type Size, clamp } from "../view/camera";
import type { Pointing } from "../view/gestures";
import type { Stage, View } from "../view/stage";

/** The least that an arrow key moves, and the least size of the outline. */
const LEAST_PIXELS = 8;

export class Cursor {
  /** The middle of a cell, or of a picture's pixel. */
  at: Point = { x: 0.5, y: 0.5 };
  visible = false;

  constructor(
    private readonly world: () => Size,
    private readonly onMove: () => void,
  ) {}

  hover(point: Point | undefined): void {
    const { width, height } = this.world();
    this.visible = !!point && point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
    if (point && this.visible)
      this.at = { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
    this.onMove();
  }

  draw({ pen, palette, scale }: View): void {
    if (!this.visible) return;
    const side = Math.max(1, LEAST_PIXELS / scale);
    pen.strokeStyle = palette.cursor;
    pen.lineWidth = 2 / scale;
    pen.strokeRect(this.at.x - side / 2, this.at.y - side / 2, side, side);
  }

  /** Arrows move, and paint with Shift. Space and Enter paint; Delete and Backspace erase. */
  attachKeys({ canvas, camera }: Stage, pointing: Pointing): void {
    const move = ({ x, y }: Point) => {
      const stride = Math.max(1, Math.floor(LEAST_PIXELS / camera.scale));
      const { width, height } = this.world();
      this.hover({
        x: clamp(this.at.x + x * stride, 0, width - 1),
        y: clamp(this.at.y + y * stride, 0, height - 1),
      });
      camera.reveal(this.at);
    };
    canvas.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      const erasing = event.key === "Delete" || event.key === "Backspace";
      const painting = erasing || event.key === " " || event.key === "Enter";
      if ((!arrow && !painting) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      const from = this.at;
      move(arrow ?? { x: 0, y: 0 });
      if (!painting && !event.shiftKey) return;
      // Beginning on the side that was crossed paints a wall between cells, or else the new cell.
      const crossed = {
        x: this.at.x + (from.x - this.at.x) * 0.4,
        y: this.at.y + (from.y - this.at.y) * 0.4,
      };
      const drag = pointing.begin(crossed, erasing);
      drag?.move(this.at);
      drag?.finish();
    });
    canvas.addEventListener("focus", () => {
      if (canvas.matches(":focus-visible")) move({ x: 0, y: 0 });
    });
    canvas.addEventListener("blur", () => this.hover(undefined));
  }
}
