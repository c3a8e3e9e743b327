// The list of what happens along a route.

import type { Route } from "../engine/protocol";
import { type Board, endsOf, nameOf, piecesAt } from "../model/board";
import { floorOf } from "../model/layout";
import { type Kind, describePiece } from "../model/pieces";
import { make, part } from "../ui/dom";
import { glyphIcon } from "../ui/icons";
import { capitalised, counted } from "../ui/words";
import type { Glyph } from "../view/glyphs";

export interface Stop {
  glyph: Glyph;
  name: string;
  place: string;
}

const FIRST_LISTED = 12;
/** More at once would hold the page up. */
const LISTED_AT_ONCE = 500;

/** The pieces that an event may be about, where they are not of its own name. */
const CAUSES: Partial<Record<string, Kind[]>> = { portal: ["portal", "hub"], warp: ["landing"] };

export function stopOf(board: Board, { path }: Route, event: Route["events"][number]): Stop {
  const { step, at, kind } = event;
  const isJump = kind === "portal" || kind === "warp" || kind === "floor";
  const from = isJump ? `${nameOf(board, path[step - 1] ?? at)} → ` : "";
  const stop = (glyph: Glyph, name: string) => ({ glyph, name, place: from + nameOf(board, at) });
  if (kind === "break") return stop({ kind: "wall", value: "" }, "break a wall");
  if (kind === "push") return stop({ kind: "box", value: "" }, "push a box");
  if (kind === "floor")
    return stop({ kind: "stairs", value: "" }, `to floor ${floorOf(board, at)}`);
  const cause = piecesAt(board, at).find((piece) => (CAUSES[kind] ?? [kind]).includes(piece.kind));
  const piece = { kind: cause?.kind === "hub" ? "hub" : kind, value: cause?.value ?? "" } as const;
  return stop(piece, describePiece(piece));
}

export function showStops(board?: Board, route?: Route, listed = FIRST_LISTED): void {
  if (!board || !route) return part("#stops").replaceChildren();
  const { path, events } = route;
  const item = ({ glyph, name, place }: Stop) =>
    make("li", {}, glyphIcon(glyph, 24), capitalised(name), make("code", {}, place));
  const end = (glyph: Glyph, name: string, cell = 0) =>
    item({ glyph, name, place: nameOf(board, cell) });
  const items = events.slice(0, listed).map((event) => item(stopOf(board, route, event)));
  const hidden = events.length - items.length;
  if (hidden > 0) {
    const onclick = () => showStops(board, route, listed + LISTED_AT_ONCE);
    const words = `Show ${counted(Math.min(hidden, LISTED_AT_ONCE), "more stop")}`;
    items.push(make("li", { className: "more" }, make("button", { onclick }, words)));
  }
  const last = path.at(-1) ?? 0;
  part("#stops").replaceChildren(
    end({ kind: "start" }, "start", path[0]),
    ...items,
    endsOf(board, "exit").includes(last)
      ? end({ kind: "exit" }, "exit", last)
      : end({ kind: "player" }, "end", last),
  );
}
