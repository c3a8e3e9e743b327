import type { Picture, Point } from "../model/board";
import type { Size } from "./camera";
import { drawGlyph } from "./glyphs";
import { strokeLine } from "./line";
import { type Levels, blankCanvas, drawLevels } from "./raster";
import { type View, penOf } from "./stage";

const END_PIXELS = 26;
const ROUTE_PIXELS = 3.5;

const decoded = new WeakMap<Uint8Array, Levels>();

/** Readies a picture for drawing. False if this browser does not know its format. */
export async function decodePicture({ bytes }: Picture): Promise<boolean> {
  const image = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!image) return false;
  const canvas = blankCanvas(image.width, image.height);
  const pen = penOf(canvas);
  // Transparent pictures are drawn for white paper.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, image.width, image.height);
  pen.drawImage(image, 0, 0);
  image.close();
  decoded.set(bytes, [canvas]);
  return true;
}

export function pictureSize({ bytes }: Picture): Size {
  return decoded.get(bytes)?.[0] ?? { width: 1, height: 1 };
}

/** `route` is in the picture's pixels. */
export function drawPicture(view: View, picture: Picture, route: Point[] = []): void {
  const levels = decoded.get(picture.bytes);
  if (levels) drawLevels(view, levels);
  view.pen.translate(0.5, 0.5);
  const width = route.length > 2000 ? 1 : ROUTE_PIXELS;
  strokeLine(view, [route], view.palette.route, Math.max(0.5, width / view.scale));
  const ends = [
    ["exit", picture.exit ?? route.at(-1)],
    ["start", picture.start ?? route[0]],
  ] as const;
  for (const [kind, at] of ends) if (at) drawGlyph(view, { kind }, at, END_PIXELS / view.scale);
  view.pen.translate(-0.5, -0.5);
}
