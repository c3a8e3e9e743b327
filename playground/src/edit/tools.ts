// What there is to paint with.

import type { Content } from "../model/board";
import type { Brush } from "../model/stroke";

export interface Variant {
  name: string;
  brush: Brush;
}

export interface Tool {
  name: string;
  shortcut: string;
  hint: string;
  variants: [Variant, ...Variant[]];
}

const KEY_NAMES = ["a", "b", "c", "d", "f", "h"];

function tool(name: string, shortcut: string, hint: string, variants: Variant[]): Tool {
  const [first, ...others] = variants;
  if (!first) throw new Error(`the tool ${name} paints nothing`);
  return { name, shortcut, hint, variants: [first, ...others] };
}

function content(name: string, content: Content): Variant {
  return { name, brush: { kind: "content", content } };
}

function ends(role: "start" | "exit"): Variant[] {
  return [
    { name: "Move", brush: { kind: "end", role, another: false } },
    { name: "Add another", brush: { kind: "end", role, another: true } },
  ];
}

export const WALL_TOOL = tool("Wall", "w", "Drag to draw. Begin on a wall to remove walls.", [
  content("Wall", { kind: "wall" }),
]);
export const START_TOOL = tool("Start", "s", "Click to set the start.", ends("start"));
export const EXIT_TOOL = tool("Exit", "e", "Click to set the exit.", ends("exit"));
export const PAN_TOOL = tool("Pan", "h", "Drag to move. Scroll or pinch to zoom.", [
  { name: "Pan", brush: { kind: "pan" } },
]);

export const TOOLS: Tool[] = [
  WALL_TOOL,
  tool("Erase", "x", "Drag to clear cells.", [{ name: "Erase", brush: { kind: "erase" } }]),
  START_TOOL,
  EXIT_TOOL,
  tool("Lever", "l", "Pull them all before the exit; numbered ones in order.", [
    content("Lever", { kind: "lever" }),
    ...[1, 2, 3, 4].map((value) => content(`Lever ${value}`, { kind: "numbered-lever", value })),
  ]),
  tool(
    "Key",
    "k",
    "A key opens the doors of its letter.",
    KEY_NAMES.map((value) => content(`Key ${value}`, { kind: "key", value })),
  ),
  tool(
    "Door",
    "d",
    "A door needs the key of its letter.",
    KEY_NAMES.map((value) => content(`Door ${value.toUpperCase()}`, { kind: "door", value })),
  ),
  tool(
    "Portal",
    "p",
    "Place two of a kind. The jump is one step.",
    ["@", "$", "%", "&"].map((value) => content(`Portal ${value}`, { kind: "portal", value })),
  ),
  tool(
    "Arrow",
    "a",
    "Entered only in its direction.",
    (["right", "down", "left", "up"] as const).map((value) =>
      content(`Arrow ${value}`, { kind: "one-way", value }),
    ),
  ),
  tool(
    "Cost",
    "c",
    "What it costs to enter the cell.",
    [2, 3, 4, 5, 6, 7, 8, 9].map((value) => content(`Cost ${value}`, { kind: "cost", value })),
  ),
  PAN_TOOL,
];
