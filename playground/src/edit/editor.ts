// The Edit tab: a stage to paint on, with the answer drawn over it.

import {
  type Board,
  type Point,
  type Scene,
  cellAt,
  describeContent,
  nameOf,
  contentAt,
} from "../model/board";
import type { History } from "../model/history";
import { beginStroke } from "../model/stroke";
import { button, make, part } from "../ui/dom";
import { runTask } from "../ui/notice";
import { setUpViewport } from "../ui/viewport";
import { Camera, type Size } from "../view/camera";
import type { Drag, Pointing } from "../view/gestures";
import { MazePainter, type Overlay, sizeOf } from "../view/maze";
import { theme } from "../view/palette";
import { drawPicture, pictureSize } from "../view/picture";
import type { Stage, View } from "../view/stage";
import { showFindings } from "./answer";
import { Cursor } from "./cursor";
import { setUpRules } from "./rules";
import { type Findings, Solving } from "./solving";
import { Toolbar } from "./toolbar";
import { EXIT_TOOL } from "./tools";

/** The last soft-lock stays this long after an edit, or it would blink at every stroke. */
const LINGER_MS = 250;

export class Editor implements Pointing {
  private readonly stage: Stage;
  private readonly toolbar: Toolbar;
  private readonly painter = new MazePainter();
  private readonly solving = new Solving((findings, busy) => this.receive(findings, busy));
  private readonly cursor = new Cursor(
    () => this.world,
    () => this.showCursor(),
  );
  private findings?: Findings;
  private lingering?: number;
  /** Findings about any other scene belong to a maze that has been replaced. */
  private versions = new WeakSet<Scene>();

  constructor(private readonly history: History) {
    this.stage = setUpViewport(part("#edit .viewport"), new Camera(), this);
    this.toolbar = new Toolbar(history);
    this.cursor.attachKeys(this.stage, this);
    setUpRules(history);
    button("#cancel-search", () => this.solving.cancel());
    button("#edit-cells", () => void this.editCells());
    history.watch((scene, replaced) => this.show(scene, replaced));
    theme.watch(() => showFindings(this.findings));
  }

  hover(at: Point | undefined): void {
    this.cursor.hover(at);
  }

  begin(at: Point, erasing: boolean): Drag | undefined {
    const { history } = this;
    const { scene, origin } = history;
    // A paste or an undo may bring another maze in the middle of a drag.
    const preview = (edited: Scene) => {
      if (history.origin === origin) history.preview(edited);
    };
    const brush = erasing ? ({ kind: "erase" } as const) : this.toolbar.brush;
    const [finish, abandon] = [() => history.commit(), () => history.revert()];
    if (scene.kind === "board") {
      if (brush.kind === "pan") return undefined;
      const stroke = beginStroke(scene, brush, at);
      return { move: (to) => preview(stroke(to)), finish, abandon };
    }
    if (brush.kind !== "end") return undefined;
    const { width, height } = this.world;
    const move = ({ x, y }: Point) => {
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      preview({ ...scene, [brush.role]: { x: Math.floor(x), y: Math.floor(y) } });
    };
    const finishAndGoOn = () => {
      if (history.scene !== scene && !scene.start && !scene.exit) this.toolbar.take(EXIT_TOOL);
      finish();
    };
    return { move, finish: finishAndGoOn, abandon };
  }

  private get world(): Size {
    const { scene } = this.history;
    return scene.kind === "board" ? sizeOf(scene) : pictureSize(scene);
  }

  private show(scene: Scene, replaced: boolean): void {
    const { width, height } = this.world;
    this.stage.show(this.world, (view) => this.draw(view));
    if (replaced) {
      this.versions = new WeakSet();
      this.stage.camera.fit();
      this.cursor.hover(undefined);
      this.present(undefined);
    }
    this.versions.add(scene);
    part("#title").textContent = this.history.origin.title;
    part("#size").textContent =
      scene.kind === "board" ? `${height} × ${width}` : `${width} × ${height} px`;
    part("#edit-cells").hidden = scene.kind === "board";
    this.showCursor();
    this.showWork("Searching");
    this.solving.solve(scene);
  }

  private receive(findings: Findings, busy: boolean): void {
    if (!this.versions.has(findings.scene)) return;
    if (findings.scene === this.history.scene) this.showWork(busy ? "Checking" : undefined);
    const soundness = busy ? this.findings?.soundness : undefined;
    this.present(soundness ? { ...findings, soundness } : findings);
    if (soundness) this.lingering = window.setTimeout(() => this.present(findings), LINGER_MS);
  }

  private showWork(label: string | undefined): void {
    part("#answer").ariaBusy = String(label !== undefined);
    part("#answer .working span").textContent = label ?? "";
  }

  private present(findings: Findings | undefined): void {
    clearTimeout(this.lingering);
    showFindings((this.findings = findings));
    const { scene, origin } = this.history;
    // What was said of a picture's ends no longer holds once they have been clicked.
    const notes = scene.kind === "picture" && (scene.start ?? scene.exit) ? [] : origin.notes;
    part("#notes").replaceChildren(...notes.map((note) => make("li", {}, note)));
    this.stage.redraw();
  }

  private draw(view: View): void {
    const { scene } = this.history;
    if (scene.kind === "board") this.painter.draw(view, scene, overlayOf(this.findings));
    else drawPicture(view, scene, this.findings?.answer?.picture?.route);
    this.cursor.draw(view);
  }

  private showCursor(): void {
    const { scene } = this.history;
    const { at, visible } = this.cursor;
    const place =
      scene.kind === "board" ? describeCell(scene, at) : `${at.x - 0.5},${at.y - 0.5} px`;
    part("#place").textContent = visible ? place : "";
    this.stage.redraw();
  }

  private async editCells(): Promise<void> {
    const { scene, origin } = this.history;
    const board = await runTask("Reading", (engine) => engine.call("board", scene));
    if (board) this.history.open({ scene: board, origin: { ...origin } });
  }
}

function describeCell(board: Board, at: Point): string {
  const cell = cellAt(board, at) ?? 0;
  const end = board.starts.includes(cell) ? "start" : board.exits.includes(cell) && "exit";
  return `${nameOf(board, cell)} ${end || describeContent(contentAt(board, cell))}`;
}

function overlayOf(findings: Findings | undefined): Overlay {
  const { route, reason, reached } = findings?.answer ?? {};
  const softlock = findings?.soundness?.softlock?.path;
  const [trouble, stuck] = [reason?.at ?? undefined, softlock?.at(-1)];
  return {
    route: route?.path,
    softlock,
    tints: reached && { codes: reached, colours: [undefined, "reached"] },
    crossed: reason?.walls,
    rings: [
      ...(trouble === undefined ? [] : [{ cell: trouble, colour: "trouble" } as const]),
      ...(stuck === undefined ? [] : [{ cell: stuck, colour: "softlock" } as const]),
    ],
  };
}
