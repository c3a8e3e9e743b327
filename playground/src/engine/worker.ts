// Runs in a worker: carries the page's calls to the JavaScript package and back.

import {
  type GeneratorAlgorithm,
  Maze,
  algorithms,
  compiledEngine,
  configure,
  generate,
  generators,
  useCompiledEngine,
} from "mazeway/full";
import { suitableAlgorithms, symbolsIn } from "mazeway/playground";
import type { Scene } from "../model/scene";
import { LIMITS, boardOf, checkSize, checkSizeOf, mazeOfBoard, readingOf } from "./boards";
import { answerOf, measureOf, notesOf, soundnessOf } from "./findings";
import { checkFile, mazeOfPicture, see } from "./pictures";
import * as playing from "./playing";
import type { Calls, Reply, Request, Start } from "./protocol";
import * as watching from "./watching";
import { mentioned, spell } from "./wording";

const encoder = new TextEncoder();

function mazeOf(scene: Scene): Maze {
  return scene.kind === "board" ? mazeOfBoard(scene) : mazeOfPicture(scene);
}

const calls: Calls = {
  ...watching,
  ...playing,
  checkFile,
  see,
  names: () => ({
    algorithms: algorithms().filter((name) => name !== "auto"),
    generators: generators(),
  }),
  read(source) {
    // As a buffer, any bytes are taken for a file.
    const maze = new Maze(source.bytes.slice().buffer, readingOf(source));
    return { board: boardOf(maze), notes: notesOf(maze) };
  },
  symbols: (source) => symbolsIn(source.bytes, readingOf(source)),
  generate(recipe) {
    checkSize(recipe.rows, recipe.cols);
    return boardOf(generate({ ...recipe, algorithm: recipe.algorithm as GeneratorAlgorithm }));
  },
  board: (scene) => boardOf(mazeOf(scene)),
  solve(scene) {
    const maze = mazeOf(scene);
    return answerOf(maze, maze.solve(LIMITS), measureOf(scene));
  },
  check(board) {
    const maze = mazeOf(board);
    return soundnessOf(maze, maze.check(LIMITS));
  },
  write(scene) {
    const maze = mazeOf(scene);
    checkSizeOf(maze);
    const text = maze.toString();
    // What the page could not open again is refused now.
    boardOf(new Maze(text));
    return encoder.encode(text);
  },
  draw(scene, format, show) {
    const [maze, drawing] = [mazeOf(scene), { ...LIMITS, show }];
    return format === "svg" ? encoder.encode(maze.toSvg(drawing)) : maze.toPng(drawing);
  },
  suitableAlgorithms: (board) => suitableAlgorithms(mazeOf(board)),
};

function answer({ name, values }: Request): Reply {
  mentioned.clear();
  try {
    return { value: (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { error: message, mentioned: [...mentioned] };
  }
}

// The page shows a maze's notes itself.
configure({ spell, warn: () => undefined });

self.onmessage = ({ data }: MessageEvent<Start | Request>) => {
  if ("name" in data) self.postMessage(answer(data));
  else if (data.compiled) useCompiledEngine(data.compiled);
  else self.postMessage({ compiled: compiledEngine() } satisfies Reply);
};
