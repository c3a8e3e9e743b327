// Runs in a worker: carries the page's calls to the WebAssembly engine and back.

import { Level, type Recording, initSync, name_controls, names } from "mazeway-web";
import type { Board, Scene } from "../model/board";
import type { Answer, Calls, Frame, Reply, Request, Soundness, Start } from "./protocol";

let recording: Recording | undefined;

const calls: Calls = {
  names: () => JSON.parse(names()) as ReturnType<Calls["names"]>,
  read: (bytes) =>
    consume(Level.read(bytes, "{}"), (level) => ({
      board: level.is_picture() ? undefined : boardOf(level),
      notes: level.notes(),
    })),
  generate: (recipe) => consume(Level.generate(JSON.stringify(recipe)), boardOf),
  board: (scene) => consume(levelOf(scene), boardOf),
  solve: (scene) =>
    consume(levelOf(scene), (level) =>
      consume(level.solve(), ({ json, codes }) => ({
        ...(JSON.parse(json) as Answer),
        reached: codes.length > 0 ? codes : undefined,
      })),
    ),
  check: (board) => consume(levelOf(board), (level) => JSON.parse(level.check()) as Soundness),
  write: (scene, format) =>
    consume(levelOf(scene), (level) => level.write(format) as Uint8Array<ArrayBuffer>),
  record(board, algorithm) {
    recording?.free();
    recording = undefined;
    recording = consume(levelOf(board), (level) => level.record(algorithm));
    return calls.frame(0);
  },
  frame(step) {
    if (!recording) throw new Error("no search has been recorded");
    return consume(recording.frame(step), ({ json, codes }) => ({
      ...(JSON.parse(json) as Frame),
      states: codes,
    }));
  },
};

/** The engine's objects live outside JavaScript's heap, and are freed by hand. */
function consume<Owned extends { free(): void }, Value>(
  owned: Owned,
  use: (owned: Owned) => Value,
): Value {
  let crashed = false;
  try {
    return use(owned);
  } catch (error) {
    crashed = isCrash(error);
    throw error;
  } finally {
    if (!crashed) owned.free();
  }
}

function isCrash(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}

function levelOf(scene: Scene): Level {
  if (scene.kind === "picture") {
    return Level.read(scene.bytes, JSON.stringify({ start: scene.start, exit: scene.exit }));
  }
  const { cells, fences, ...outline } = scene;
  return Level.from_board(JSON.stringify(outline), cells, fences);
}

function boardOf(level: Level): Board {
  return consume(level.board(), ({ outline, cells, fences }) => ({
    ...(JSON.parse(outline) as Board),
    kind: "board",
    cells,
    fences,
  }));
}

function answer({ name, values }: Request): Reply {
  try {
    return { value: (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    if (!isCrash(error)) return { error: message, crashed: false };
    return { error: `the engine stopped (${message}); it may be out of memory`, crashed: true };
  }
}

self.onmessage = ({ data }: MessageEvent<Start | Request>) => {
  if ("module" in data) {
    initSync({ module: data.module });
    name_controls(JSON.stringify(data.controls));
  } else self.postMessage(answer(data));
};
