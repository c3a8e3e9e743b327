// What the page of release 0.2 left in links and in browsers. Never change that file to make these pass.

import assert from "node:assert/strict";
import { PAGE_URL } from "./browser";
import { type Playground, inRepository } from "./playground";
import { scenario } from "./scenario";

interface Saved {
  holds: string;
  /** The number that the headline leads with. */
  answer: number;
  fragment?: string;
  /** A typed array is written as its class's name and its numbers. */
  record?: object;
}

const file = await inRepository("tests/compatibility/0.2/saved/playground.json");
const saved = JSON.parse(file.toString()) as Saved[];

function expectAnswer(playground: Playground, answer: number): Promise<void> {
  return playground.expect("#headline", new RegExp(`^\\D*${answer}\\b`));
}

scenario("links of release 0.2 still open", async (playground) => {
  const links = saved.filter(({ fragment }) => fragment);
  assert.ok(links.length > 0);
  for (const { fragment = "", answer } of links) {
    await playground.visit(PAGE_URL + fragment);
    await expectAnswer(playground, answer);
  }
});

scenario("work that release 0.2 stored still opens", async (playground) => {
  const records = saved.filter(({ record }) => record);
  assert.ok(records.length > 0);
  for (const { record, answer } of records) {
    await playground.page.evaluate(async (json) => {
      const kept: unknown = JSON.parse(json, (_, value: Record<string, number[]> | null) => {
        if (value?.Uint8Array) return Uint8Array.from(value.Uint8Array);
        return value?.Uint32Array ? Uint32Array.from(value.Uint32Array) : value;
      });
      const opening = indexedDB.open("mazeway");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction("work", "readwrite");
      writing.objectStore("work").clear();
      writing.objectStore("work").put(kept, "an old tab");
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
    }, JSON.stringify(record));
    await playground.visit();
    await expectAnswer(playground, answer);
  }
});
