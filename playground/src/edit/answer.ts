// The panel that puts the findings into words.

import type { Answer, Route } from "../engine/protocol";
import { type Board, describeContent, nameOf, contentAt } from "../model/board";
import { capitalised, counted, make, part } from "../ui/dom";
import { glyphIcon } from "../ui/icons";
import type { Glyph } from "../view/glyphs";
import type { Findings } from "./solving";

const MOST_LISTED = 12;

type Tone = "good" | "bad" | "warning" | "plain";

export function showFindings(findings: Findings | undefined): void {
  const [tone, headline, detail] = verdictOf(findings);
  part("#verdict").dataset.tone = tone;
  part("#headline").textContent = headline;
  part("#detail").textContent = detail;
  const { scene, answer } = findings ?? {};
  const stops = scene?.kind === "board" && answer?.route ? stopsOf(scene, answer.route) : [];
  part("#stops").replaceChildren(...stops);
  part("#remarks").replaceChildren(...(findings ? remarksOn(findings) : []));
}

function verdictOf(findings: Findings | undefined): [Tone, string, string] {
  const { answer, problem } = findings ?? {};
  if (answer?.route)
    return ["good", counted(answer.route.steps, "step"), praise(answer, answer.route)];
  if (answer?.reason) return ["bad", "No route", `${capitalised(answer.reason.message)}.`];
  if (problem?.cancelled) return ["plain", "Cancelled", "Any edit starts the search again."];
  if (problem) return ["plain", "No answer yet", capitalised(problem.message)];
  return ["plain", "Searching…", ""];
}

function praise({ picture }: Answer, { steps, cost }: Route): string {
  if (picture) return `The shortest route, counted in ${picture.unit}s.`;
  return cost === String(steps) ? "No route is shorter." : `It costs ${cost}. No route is cheaper.`;
}

function stopsOf(board: Board, { path, events }: Route): HTMLElement[] {
  const stop = (glyph: Glyph, name: string, cell = 0) =>
    make("li", {}, glyphIcon(glyph, 24), capitalised(name), make("code", {}, nameOf(board, cell)));
  const listed = events.slice(0, MOST_LISTED).map(({ at, kind }) => {
    const content = contentAt(board, at);
    return stop(content, kind === "break" ? "break a wall" : describeContent(content), at);
  });
  const more = events.length - listed.length;
  if (more > 0) listed.push(make("li", { className: "more" }, `${more} more`));
  return [
    stop({ kind: "start" }, "start", path[0]),
    ...listed,
    stop({ kind: "exit" }, "exit", path.at(-1)),
  ];
}

function remarksOn({ scene, answer, soundness, problem }: Findings): HTMLElement[] {
  const remarks: HTMLElement[] = [];
  const add = (tone: Tone, title: string, text: string) => {
    const remark = make("p", { className: "remark" }, make("strong", {}, title), text);
    remark.dataset.tone = tone;
    remarks.push(remark);
  };
  if (scene.kind !== "board" || !answer) return remarks;
  const list = (cells: number[], name: (cell: number) => string) =>
    cells.slice(0, MOST_LISTED).map(name).join(", ") + (cells.length > MOST_LISTED ? ", …" : "");

  const walls = answer.reason?.walls.length;
  if (walls) {
    const remedy = capitalised(answer.reason?.remedy ?? "");
    add("plain", `Remove ${counted(walls, "wall")}`, `The crosses mark the fewest. ${remedy}.`);
  }
  if (soundness?.softlock) {
    const { steps, path } = soundness.softlock;
    const place = nameOf(scene, path.at(-1) ?? 0);
    const walk =
      steps === 0
        ? `From the start at ${place}`
        : `After the dotted walk of ${counted(steps, "step")}, to ${place},`;
    add("warning", "A player can get stuck", `${walk} the level cannot be won.`);
  } else if (soundness && answer.route) {
    add("good", "No soft-lock", "Wherever a player walks, they can still win.");
  }
  if (answer.route && soundness?.unreachable.length) {
    const what = (cell: number) =>
      scene.exits.includes(cell) ? "exit" : describeContent(contentAt(scene, cell));
    const named = list(soundness.unreachable, (cell) => `${what(cell)} ${nameOf(scene, cell)}`);
    add("plain", "Never reached", capitalised(named));
  }
  if (problem)
    add(
      "plain",
      "Not checked for soft-locks",
      problem.cancelled ? "Cancelled." : capitalised(problem.message),
    );
  return remarks;
}
