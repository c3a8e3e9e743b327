// The gallery of examples.

import type { Engine } from "../engine/client";
import { EXAMPLES, type Example } from "../model/examples";
import type { History } from "../model/history";
import { MazePainter, sizeOf } from "../view/maze";
import { drawStill } from "../view/stage";
import { setUpDialog } from "./dialog";
import { make, part } from "./dom";
import { runTask } from "./notice";
import { openWhenReady, readMaze } from "./open";

const THUMBNAIL = { width: 148, height: 100 };

export function setUpExamples(history: History): void {
  const cards = EXAMPLES.map((example) => {
    const canvas = make("canvas", { ariaHidden: "true" });
    const read = (engine: Engine) => readMaze(engine, example.text, example.title);
    const onclick = () => void openWhenReady(history, runTask("Reading", read));
    const words = [make("strong", {}, example.title), make("span", {}, example.point)];
    part("#gallery").append(make("button", { className: "card", onclick }, canvas, ...words));
    return { example, canvas };
  });
  const drawAll = async (engine: Engine) => {
    for (const { example, canvas } of cards) await drawThumbnail(engine, example, canvas);
  };
  setUpDialog("examples", () => void runTask("Drawing", drawAll));
}

async function drawThumbnail(engine: Engine, { text, title }: Example, canvas: HTMLCanvasElement) {
  const { scene } = await readMaze(engine, text, title);
  if (scene.kind !== "board") return;
  const route = (await engine.call("solve", scene)).route?.path;
  const painter = new MazePainter(11);
  drawStill(canvas, THUMBNAIL, sizeOf(scene), (view) => painter.draw(view, scene, { route }));
}
