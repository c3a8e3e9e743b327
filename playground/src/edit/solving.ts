// Keeps the answer up to date with the scene.

import { Cancelled, Engine } from "../engine/client";
import { Latest } from "../engine/latest";
import type { Answer, Soundness } from "../engine/protocol";
import type { Scene } from "../model/board";
import { messageOf } from "../ui/dom";

/** All that is known of a scene so far. */
export interface Findings {
  scene: Scene;
  answer?: Answer;
  soundness?: Soundness;
  /** Why the answer is missing, or else the soundness. */
  problem?: { cancelled: boolean; message: string };
}

export class Solving {
  private readonly engine = new Engine();
  private readonly latest = new Latest(() => this.engine.cancel());

  constructor(private readonly report: (findings: Findings, busy: boolean) => void) {}

  solve(scene: Scene): void {
    this.latest.run(async (wanted) => {
      const findings: Findings = { scene };
      try {
        findings.answer = await this.engine.call("solve", scene);
        if (scene.kind === "board") {
          // Even an answer that is a stroke behind keeps the route moving under a quick hand.
          this.report({ ...findings }, true);
          if (!wanted()) return;
          findings.soundness = await this.engine.call("check", scene);
        }
      } catch (error) {
        findings.problem = { cancelled: error instanceof Cancelled, message: messageOf(error) };
      }
      if (wanted()) this.report(findings, false);
    });
  }

  cancel(): void {
    this.engine.cancel();
  }
}
