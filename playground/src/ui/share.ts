// The ways a maze goes out: as a link, or as a file.

import { Engine } from "../engine/client";
import type { FileFormat } from "../engine/protocol";
import type { Scene } from "../model/board";
import type { History } from "../model/history";
import { toFragment } from "../model/link";
import { setUpDialog } from "./dialog";
import { button, find, make, part } from "./dom";
import { runTask, showNews } from "./notice";

/** Chromium opens no longer address. */
const MAX_LINK_LENGTH = 2 * 2 ** 20;
const LONG_LINK_LENGTH = 2000;
/** Up to this size the address follows every edit, so that a reload loses nothing. */
const FOLLOWED_CELLS = 101 * 101;
const FOLLOW_AFTER_MS = 300;

const MEDIA_TYPES: Record<FileFormat, string> = {
  txt: "text/plain",
  png: "image/png",
  svg: "image/svg+xml",
};

async function linkTo(engine: Engine, scene: Scene): Promise<string> {
  const fragment = await toFragment(await engine.call("write", scene, "txt"));
  return new URL(fragment, location.href).href;
}

function adviceOn(link: string, scene: Scene): string {
  const advice = ["The whole maze is in the link; nothing is uploaded."];
  if (scene.kind === "picture") advice.push("It holds the cells that were read, not the picture.");
  if (link.length > LONG_LINK_LENGTH) advice.push("It is long, and some apps may cut it short.");
  if (location.protocol === "file:") {
    advice.push(
      "This page is a file on your disk: others need the part from # on, and their own copy.",
    );
  }
  return advice.join(" ");
}

export function setUpSharing(history: History): void {
  const field = find("#link", HTMLInputElement);
  const fill = async (engine: Engine) => {
    const link = await linkTo(engine, history.scene);
    if (link.length > MAX_LINK_LENGTH) {
      throw new Error(
        `a link of ${link.length} characters is past the limit of ${MAX_LINK_LENGTH}\n` +
          "help: save the maze as text instead",
      );
    }
    field.value = link;
    copy.disabled = false;
    copy.focus();
    part("#link-advice").textContent = adviceOn(link, history.scene);
  };
  setUpDialog("share", () => {
    field.value = part("#link-advice").textContent = "";
    Object.assign(copy, { textContent: "Copy", disabled: true });
    void runTask("Making the link", fill);
  });
  const copyLink = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = "Copied";
    } catch {
      part("#link-advice").textContent = "The link is selected: copy it from the field.";
    }
  };
  const copy = button("#copy-link", () => void copyLink());
  followInAddress(history);
}

function followInAddress(history: History): void {
  const engine = new Engine();
  const follow = async (scene: Scene) => {
    const small = scene.kind === "board" && scene.cells.length <= FOLLOWED_CELLS;
    const link = small ? await linkTo(engine, scene) : location.pathname + location.search;
    if (scene === history.scene) window.history.replaceState(null, "", link);
  };
  let timer: number | undefined;
  history.watch((scene) => {
    clearTimeout(timer);
    if (!history.canUndo && !history.canRedo) return;
    timer = window.setTimeout(() => void follow(scene), FOLLOW_AFTER_MS);
  });
}

export function setUpSaving(history: History): void {
  const dialog = setUpDialog("save");
  const save = async (engine: Engine, format: FileFormat) => {
    const bytes = await engine.call("write", history.scene, format);
    const href = URL.createObjectURL(new Blob([bytes], { type: MEDIA_TYPES[format] }));
    make("a", { href, download: `maze.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    dialog.close();
    showNews(`Saving maze.${format}`);
  };
  for (const format of Object.keys(MEDIA_TYPES) as FileFormat[]) {
    button(`#save-${format}`, () => void runTask("Drawing", (engine) => save(engine, format)));
  }
}
