import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { deflateSync } from "node:zlib";
import { PAGE_URL } from "./browser";
import { scenario } from "./scenario";

const read = (path: string) => readFile(new URL(path, import.meta.url));
const fragmentOf = (text: string) => `#v1.${deflateSync(text).toString("base64url")}`;

const BAD_TEXT = "S..\n.?.\n..E";
const BAD_TEXT_ERROR =
  /^error: line 2, column 2: .*\n {2}2 \| \.\?\.\n {4}\| {2}\^\nhelp: .*--legend/;

scenario("a shared link reopens the same maze, even half painted", async (playground) => {
  await playground.openExample("Keys and doors");
  await playground.page.getByLabel("Doors use up keys").check();
  await playground.press("Erase");
  await playground.paint([5, 6]);
  await playground.paint([1, 1]);
  const [text, link] = [await playground.text(), await playground.link()];
  await playground.visit(link);
  await playground.expect("#title", "Shared maze");
  assert.match(text, /--spend-keys/);
  assert.equal(await playground.text(), text);
});

// Links like these are out in the world. Never change the file to make this pass.
scenario("links saved from version 1 still open", async (playground) => {
  const saved = JSON.parse((await read("links-v1.json")).toString()) as Record<string, string>[];
  assert.ok(saved.length > 0);
  for (const { fragment = "", size = "", answer = "" } of saved) {
    await playground.visit(PAGE_URL + fragment);
    await playground.expect("#title", "Shared maze");
    await playground.expect("#size", size);
    await playground.expect("#headline", answer);
  }
});

scenario("the same file works from a static host", async (playground) => {
  const page = await readFile(new URL(PAGE_URL));
  const server = createServer((_, reply) => reply.setHeader("content-type", "text/html").end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const { port } = server.address() as AddressInfo;
    await playground.visit(`http://127.0.0.1:${port}/any/folder/${fragmentOf("S..E")}`);
    await playground.expect("#headline", "3 steps");
  } finally {
    server.close().closeAllConnections();
  }
});

scenario("a reload keeps what was painted", async (playground) => {
  await playground.paint([5, 3]);
  await playground.page.waitForURL(/#v1\./);
  await playground.page.reload();
  await playground.expect("#headline", "No route");
});

scenario("bad text and broken links give an error, and leave the drawing", async (playground) => {
  const { page } = playground;
  const before = await playground.text();
  await playground.paste(BAD_TEXT);
  await playground.expect("#error pre", BAD_TEXT_ERROR);
  const links: [string, RegExp][] = [
    [fragmentOf("S...E").slice(0, -3), /damaged or cut short/],
    ["#v2.AAAA", /version 2/],
    ["#v1.%%%", /damaged or cut short/],
    ["#maze", /holds no maze/],
    [fragmentOf(BAD_TEXT), BAD_TEXT_ERROR],
    [fragmentOf(".".repeat(129 * 2 ** 20)), /limit of 128 MB/],
    [fragmentOf(`S${".".repeat(4096)}E`), /1×4098 is past the playground's limit of 4097/],
  ];
  for (const [fragment, error] of links) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await playground.expect("#error pre", error);
  }
  assert.equal(await playground.text(), before);
  assert.ok(await page.locator("#undo").isDisabled());
});

scenario("the Open dialog keeps bad text for mending", async (playground) => {
  await playground.press("Open");
  await playground.page.locator("#maze-text").fill(BAD_TEXT);
  await playground.press("Read the text");
  await playground.expect("#open-dialog .error", BAD_TEXT_ERROR);
  await playground.page.locator("#maze-text").fill(`; mazeway 1: --legend '?=wall'\n${BAD_TEXT}`);
  await playground.press("Read the text");
  await playground.expect("#headline", "4 steps");
});

scenario("advice names the page's controls, or else a header line", async (playground) => {
  await playground.drop("closed.txt", Buffer.from("###\n#.#\n###"));
  await playground.expect("#notes", /or use the Start tool and the Exit tool$/);
  await playground.drop("odd.txt", Buffer.from(BAD_TEXT));
  await playground.expect("#error pre", /the first line “; mazeway 1: --legend '\?=wall'”/);
});

scenario("markup in a file's name stays text", async (playground) => {
  await playground.drop("<b>maze</b>", Buffer.from("S.E"));
  await playground.expect("#title", "<b>maze</b>");
});

scenario("a dropped picture is solved, and clicks move its ends", async (playground) => {
  const picture = await read("../../tests/cases/drawn/plain.png");
  await playground.drop("plain.png", picture);
  await playground.expect("#headline", "64 steps");
  await playground.drop("cut.png", picture.subarray(0, picture.length / 2));
  await playground.expect("#error pre", /picture/);
  await playground.expect("#title", "plain.png");
  await playground.press("Dismiss");

  // Its cells are 16 pixels apart, and the top row is open from the second cell to the sixth.
  await playground.paint([8, 24]);
  await playground.paint([8, 72]);
  await playground.expect("#headline", "3 steps");
  await playground.press("Edit its cells");
  await playground.expect("#stops", /^Start\s+\(0,1\)\s+Exit\s+\(0,4\)$/);
});

scenario("a saved PNG and SVG show the maze with its answer", async (playground) => {
  await playground.openExample("Start, lever, exit");
  const svg = (await playground.save("svg")).toString();
  assert.match(svg, /<svg[^]*16 steps[^]*<\/svg>/);
  const png = await playground.save("png");
  const width = await playground.page.evaluate(
    async (bytes) => (await createImageBitmap(new Blob([Uint8Array.from(bytes)]))).width,
    Array.from(png),
  );
  assert.ok(width > 100);
});

scenario("a seed generates the same level each time", async (playground) => {
  const generate = async (seed: number) => {
    await playground.generate("kruskal", { rows: 15, cols: 21, keys: 2, levers: 1, seed });
    return playground.text();
  };
  const first = await generate(7);
  await playground.expect("#stops", /Key[^]*Door/);
  assert.notEqual(await generate(8), first);
  assert.equal(await generate(7), first);
  await playground.generate("empty", { rows: 3, cols: 4 });
  assert.equal(await playground.text(), "S...\n....\n...E\n");
});
