// Packs an engine as package/packed.ts unpacks it.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { LANES, type Packed, eachLane, unpack } from "../package/packed.js";
import { inRepository } from "./paths.js";

// Its types are its own source, which does not pass this project's checks.
const { compress } = createRequire(import.meta.url)("lzma1") as {
  compress: (bytes: Uint8Array, effort: number) => Uint8Array;
};

const HEADER = 8;
const CODE_SECTION = 10;

function codeSection(wasm: Buffer): [number, number] {
  for (let at = HEADER; ;) {
    const id = wasm.readUInt8(at++);
    let length = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm.readUInt8(at++);
      length |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return [at, at + length];
    at += length;
  }
}

function pack(wasm: Buffer): Packed {
  const outline = { size: wasm.length, code: codeSection(wasm) };
  const lanes = Array.from({ length: LANES }, (): number[] => []);
  eachLane(outline, (lane, at) => {
    lanes[lane]?.push(wasm.readUInt8(at));
    return wasm.readUInt8(at);
  });
  const base64 = Buffer.from(compress(Uint8Array.from(lanes.flat()), 9)).toString("base64");
  const packed = { ...outline, lanes: lanes.map((lane) => lane.length), base64 };
  assert.ok(wasm.equals(unpack(packed)), "the engine does not unpack as it was packed");
  return packed;
}

/** What decides the packed form, besides the engine. */
const RECIPE = [
  "bindings/js/scripts/pack.ts",
  "bindings/js/package/packed.ts",
  "bindings/js/package/lzma.ts",
  "package-lock.json",
];

/** A compiled engine, packed, as JSON. That is slow to make, so the last is kept under its hash. */
export function packedEngine(name: string): string {
  const wasm = readFileSync(inRepository(`target/wasm/${name}.wasm`));
  const inputs = Buffer.concat([wasm, ...RECIPE.map((path) => readFileSync(inRepository(path)))]);
  const hash = createHash("sha256").update(inputs).digest("hex");
  const file = inRepository(`target/wasm/${name}.packed`);
  const kept = existsSync(file) ? readFileSync(file, "utf8") : "";
  if (kept.startsWith(hash)) return kept.slice(hash.length);
  const json = JSON.stringify(pack(wasm));
  writeFileSync(`${file}.part`, hash + json);
  renameSync(`${file}.part`, file);
  return json;
}
