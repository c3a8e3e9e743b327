// The signs for ends, levers, keys, doors, portals, arrows and costs.

import type { Point, Content, Way } from "../model/board";
import { type Palette, colourOfName } from "./palette";
import type { View } from "./stage";

export type Glyph = Content | { kind: "start" | "exit" };

type Pen = CanvasRenderingContext2D;

/** Shapes are drawn on a square of this side, about its centre. */
const SIDE = 24;
const DARK_INK = "#1b2030";
const QUARTER_TURNS: Record<Way, number> = { right: 0, down: 1, left: 2, up: 3 };

const DISC = new Path2D("M9 0A9 9 0 1 0-9 0A9 9 0 1 0 9 0");
const CLEARING = new Path2D("M10 0A10 10 0 1 0-10 0A10 10 0 1 0 10 0");
const BADGE = new Path2D(
  "M-4.5-9h9q4.5 0 4.5 4.5v9q0 4.5-4.5 4.5h-9q-4.5 0-4.5-4.5v-9q0-4.5 4.5-4.5",
);
const LEVER = new Path2D("M-4.5 5h9M-1.5 4.5L2-2.5M4-3.8a1.3 1.3 0 1 0-2.6 0a1.3 1.3 0 1 0 2.6 0");
const KEY_BOW = new Path2D("M1.5 0a6 6 0 1 0-12 0a6 6 0 1 0 12 0");
const KEY_BLADE = new Path2D("M0 0h9.3v4M5.3 0v3");
const DOOR = new Path2D("M-8.5 10.5V-2a8.5 8.5 0 0 1 17 0V10.5z");
const CHEVRONS = new Path2D("M-5.5-5l5 5-5 5M1-5l5 5-5 5");

/** Draws a glyph `size` cells wide. */
export function drawGlyph({ pen, palette }: View, glyph: Glyph, at: Point, size = 1): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(size / SIDE, size / SIDE);
  drawShape(pen, palette, glyph);
  pen.restore();
}

function drawShape(pen: Pen, palette: Palette, glyph: Glyph): void {
  const solid = (shape: Path2D, colour: string) => {
    line(pen, shape, palette.floor, 2);
    pen.fillStyle = colour;
    pen.fill(shape);
  };
  switch (glyph.kind) {
    case "floor":
      return;
    case "wall":
      return solid(BADGE, palette.wall);
    case "start":
      solid(DISC, palette.start);
      return label(pen, "S", "#fff", 11);
    case "exit":
      solid(BADGE, palette.exit);
      return label(pen, "E", "#fff", 11);
    case "lever":
      solid(DISC, palette.lever);
      return line(pen, LEVER, "#fff", 1.9);
    case "numbered-lever":
      solid(DISC, palette.lever);
      return label(pen, String(glyph.value), "#fff", 11);
    case "key":
      solid(CLEARING, palette.floor);
      pen.scale(0.92, 0.92);
      solid(KEY_BOW, colourOfName(glyph.value));
      line(pen, KEY_BLADE, colourOfName(glyph.value), 2.6);
      pen.translate(-4.5, -0.4);
      return label(pen, initial(glyph.value), DARK_INK, 8.5);
    case "door":
      solid(DOOR, colourOfName(glyph.value));
      pen.translate(0, 1);
      return label(pen, initial(glyph.value).toUpperCase(), DARK_INK, 11);
    case "portal":
      solid(DISC, palette.floor);
      pen.scale(0.9, 0.9);
      line(pen, DISC, colourOfName(glyph.value), 3.2);
      return label(pen, initial(glyph.value), palette.ink, 10);
    case "one-way":
      pen.rotate((QUARTER_TURNS[glyph.value] * Math.PI) / 2);
      return line(pen, CHEVRONS, palette.ink, 1.9);
    case "cost":
      pen.globalAlpha = 0.75;
      return label(pen, String(glyph.value), palette.ink, 10);
  }
}

function initial(name: string): string {
  return Array.from(name)[0] ?? "";
}

function line(pen: Pen, shape: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape);
}

function label(pen: Pen, text: string, colour: string, size: number): void {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, 0, size * 0.36, SIDE * 0.7);
}
