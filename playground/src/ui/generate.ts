// The form that makes a new maze.

import type { Engine } from "../engine/client";
import type { History, Step } from "../model/history";
import { setUpDialog } from "./dialog";
import { button, capitalised, find, make } from "./dom";
import { runTask } from "./notice";
import { openWhenReady, readMaze } from "./open";

const EMPTY = "empty";

export function setUpGenerating(history: History, generators: string[]): void {
  const form = find("form", HTMLFormElement, setUpDialog("generate"));
  const field = (name: string) => find(`[name=${name}]`, HTMLInputElement, form);
  const amount = (name: string) => field(name).valueAsNumber;
  const kinds = find("select", HTMLSelectElement, form);
  kinds.append(...generators.map((value) => make("option", { value }, capitalised(value))));
  kinds.append(make("option", { value: EMPTY }, "Empty grid"));
  kinds.onchange = () =>
    (find("fieldset", HTMLFieldSetElement, form).disabled = kinds.value === EMPTY);

  const reseed = () => (field("seed").valueAsNumber = Math.floor(Math.random() * 100_000));
  button("#reseed", reseed);
  reseed();

  const generate = async (engine: Engine): Promise<Step> => {
    const [algorithm, rows, cols, seed] = [
      kinds.value,
      amount("rows"),
      amount("cols"),
      amount("seed"),
    ];
    if (algorithm === EMPTY) {
      const text = `S${`${".".repeat(cols)}\n`.repeat(rows).slice(1, -2)}E`;
      return readMaze(engine, text, "New maze");
    }
    const extras = { braid: amount("braid"), levers: amount("levers"), keys: amount("keys") };
    const scene = await engine.call("generate", { algorithm, rows, cols, seed, ...extras });
    return { scene, origin: { title: `${capitalised(algorithm)}, seed ${seed}`, notes: [] } };
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    void openWhenReady(history, runTask("Generating", generate));
  };
}
