import { Cancelled, Engine } from "../engine/client";
import { Latest } from "../engine/latest";
import type { Frame } from "../engine/protocol";
import type { Board } from "../model/board";
import { button, capitalised, counted, find, make, messageOf, part } from "../ui/dom";
import { setUpViewport } from "../ui/viewport";
import type { Camera } from "../view/camera";
import { MazePainter, sizeOf } from "../view/maze";
import type { Colour } from "../view/palette";
import type { Stage } from "../view/stage";
import { ALGORITHMS, STATES } from "./algorithms";

const COLOURS = STATES.map(({ colour }) => colour);

/** One algorithm's search: its stage, counts, sentence and stack or queue. It has its own worker. */
export class Lane {
  readonly element: HTMLElement;
  readonly chooser: HTMLSelectElement;
  private readonly stage: Stage;
  private readonly painter = new MazePainter();
  private readonly engine = new Engine();
  private readonly recordings = new Latest(() => this.engine.cancel());
  private readonly seeks = new Latest();
  private board?: Board;
  private frame?: Frame;
  /** Counts the recordings asked for, so that a late frame of an earlier one is dropped. */
  private take = 0;

  constructor(camera: Camera, algorithms: string[]) {
    this.element = part(
      ".lane",
      document.importNode(find("#lane", HTMLTemplateElement).content, true),
    );
    this.stage = setUpViewport(part(".viewport", this.element), camera);
    this.chooser = find("select", HTMLSelectElement, this.element);
    this.chooser.append(
      ...algorithms.map((value) => make("option", { value }, ALGORITHMS[value]?.title ?? value)),
    );
    button(".working button", () => this.engine.cancel(), this.element);
  }

  /** 0 while there is no recording. */
  get lastStep(): number {
    return this.frame?.lastStep ?? 0;
  }

  /** The colours that this search can show. */
  get colours(): Colour[] {
    const own = ALGORITHMS[this.chooser.value]?.colours ?? [];
    return this.frame?.leg ? [...own, "earlier"] : own;
  }

  /** Calls `done` when this recording is ready or has failed, unless another has replaced it. */
  record(board: Board, done: () => void): void {
    const algorithm = this.chooser.value;
    this.clear("");
    this.board = board;
    this.show(undefined);
    this.element.ariaBusy = "true";
    const { take } = this;
    this.recordings.run(async () => {
      try {
        const frame = await this.engine.call("record", board, algorithm);
        if (take === this.take) this.show(frame);
      } catch (error) {
        if (take === this.take)
          this.explain(error instanceof Cancelled ? "Cancelled." : messageOf(error));
      }
      if (take !== this.take) return;
      this.element.ariaBusy = "false";
      done();
    });
  }

  /** Drops the recording, and says why there is none. */
  clear(why: string): void {
    if (this.element.ariaBusy === "true") this.engine.cancel();
    this.element.ariaBusy = "false";
    this.take++;
    this.board = undefined;
    this.show(undefined);
    this.explain(why);
  }

  seek(step: number): void {
    const { take } = this;
    this.seeks.run(async () => {
      if (take !== this.take || !this.frame || Math.min(step, this.lastStep) === this.frame.step)
        return;
      try {
        const frame = await this.engine.call("frame", step);
        if (take === this.take) this.show(frame);
      } catch (error) {
        if (take === this.take) this.explain(messageOf(error));
      }
    });
  }

  private explain(why: string): void {
    Object.assign(part(".refusal", this.element), { textContent: capitalised(why), hidden: !why });
  }

  private show(frame: Frame | undefined): void {
    const { board, element } = this;
    const write = (selector: string, text = "") => (part(selector, element).textContent = text);
    this.frame = frame;
    element.dataset.step = String(frame?.step ?? "");
    write(".idea", ALGORITHMS[this.chooser.value]?.idea);
    write(".visited", frame?.visited.toLocaleString("en") ?? "–");
    write(".found", foundBy(frame));
    write(".proof", proofOf(frame));
    write(".leg", frame?.leg ?? "");
    write(".words", frame && `${frame.sentence}.`);
    write(
      ".waiting h3",
      frame && `${frame.waiting.title} · ${frame.waiting.count.toLocaleString("en")}`,
    );
    part(".waiting ol", element).replaceChildren(...(frame?.waiting.next ?? []).map(waitingItem));
    if (!board) return this.stage.show({ width: 1, height: 1 }, () => undefined);
    const here = frame?.result ? undefined : (frame?.at ?? undefined);
    const overlay = frame && {
      tints: { codes: frame.states, colours: COLOURS },
      route: frame.path,
      rings: here === undefined ? [] : [{ cell: here, colour: "cursor" as const }],
    };
    this.stage.show(sizeOf(board), (view) => this.painter.draw(view, board, overlay));
  }
}

function foundBy(frame: Frame | undefined): string {
  if (!frame?.result) return "–";
  return frame.result.steps === null ? "No route" : counted(frame.result.steps, "step");
}

function proofOf(frame: Frame | undefined): string {
  const { steps = null, cost, optimal } = frame?.result ?? {};
  if (steps === null) return "route";
  const proof = optimal ? "proven" : "not proven";
  return cost === String(steps) ? `${proof} shortest` : `cost ${cost ?? ""}, ${proof} cheapest`;
}

function waitingItem(entry: string): HTMLElement {
  const [place = "", ...worth] = entry.split(" ");
  return make("li", {}, place, make("span", {}, worth.join(" ")));
}
