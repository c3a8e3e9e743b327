// The Watch and Race tabs: one search or two, on one timeline.

import type { History } from "../model/history";
import { make, part } from "../ui/dom";
import { runTask } from "../ui/notice";
import { Camera } from "../view/camera";
import { theme } from "../view/palette";
import { STATES } from "./algorithms";
import { Lane } from "./lane";
import { Timeline } from "./timeline";

const FIRST_CHOICES = ["backtrack", "bfs"];

export class Theatre {
  private readonly camera = new Camera();
  private readonly lanes: Lane[];
  private shown: Lane[] = [];
  private readonly timeline = new Timeline((step) => this.shown.forEach((lane) => lane.seek(step)));

  constructor(
    private readonly history: History,
    algorithms: string[],
  ) {
    this.lanes = FIRST_CHOICES.map((algorithm) => {
      const lane = new Lane(this.camera, algorithms);
      lane.chooser.value = algorithm;
      lane.chooser.onchange = () => void this.record();
      part("#lanes").append(lane.element);
      return lane;
    });
    history.watch(() => void this.record());
    theme.watch(() => showLegend(this.shown));
  }

  /** Shows this many searches side by side; with none, nothing runs. */
  open(count: number): void {
    this.shown = this.lanes.slice(0, count);
    for (const lane of this.lanes) lane.element.hidden = !this.shown.includes(lane);
    void this.record();
  }

  private async record(): Promise<void> {
    const { shown, history } = this;
    const { scene } = history;
    for (const lane of this.lanes) lane.clear("");
    this.timeline.reset(0);
    if (shown.length === 0) return;
    const board =
      scene.kind === "board"
        ? scene
        : await runTask("Reading", (engine) => engine.call("board", scene));
    if (shown !== this.shown || scene !== history.scene) return;
    if (!board) {
      for (const lane of shown) lane.clear("The picture's cells were not read.");
      return;
    }
    let awaited = shown.length;
    for (const lane of shown) {
      lane.record(board, () => {
        if (--awaited > 0) return;
        showLegend(shown);
        this.timeline.reset(Math.max(...shown.map(({ lastStep }) => lastStep)));
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.timeline.play();
      });
    }
  }
}

function showLegend(lanes: Lane[]): void {
  const entries = STATES.flatMap(({ name, colour }) => {
    if (!colour || !lanes.some((lane) => lane.colours.includes(colour))) return [];
    const swatch = make("i");
    swatch.style.background = theme.palette[colour];
    return make("li", {}, swatch, name);
  });
  part("#legend").replaceChildren(...entries);
}
