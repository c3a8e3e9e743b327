// The ways a maze comes in: pasted, dropped, chosen as a file, or in the link.

import type { Engine } from "../engine/client";
import type { Picture } from "../model/board";
import type { History, Step } from "../model/history";
import { fromFragment } from "../model/link";
import { decodePicture } from "../view/picture";
import { closeDialogs, setUpDialog } from "./dialog";
import { button, find, isTyping, part } from "./dom";
import { runTask } from "./notice";

const MAX_FILE_MEGABYTES = 256;

export async function readMaze(
  engine: Engine,
  content: string | Uint8Array<ArrayBuffer>,
  title: string,
): Promise<Step> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const { board, notes } = await engine.call("read", bytes);
  if (board) return { scene: board, origin: { title, notes } };
  const picture: Picture = { kind: "picture", bytes };
  const scene = (await decodePicture(picture)) ? picture : await engine.call("board", picture);
  return { scene, origin: { title, notes } };
}

/** The maze in the page's address, if there is a sound one. */
export async function readLink(): Promise<Step | undefined> {
  if (location.hash === "") return undefined;
  return runTask("Opening the link", async (engine) =>
    readMaze(engine, await fromFragment(location.hash), "Shared maze"),
  );
}

/** Shows a maze once it is ready. If making it fails, the drawing stays as it was. */
export async function openWhenReady(history: History, coming: Promise<Step | undefined>) {
  const step = await coming;
  if (!step) return;
  history.open(step);
  closeDialogs();
}

export function setUpOpening(history: History): void {
  const open = (read: (engine: Engine) => Promise<Step>) =>
    void openWhenReady(history, runTask("Reading", read));
  const openText = (text: string) => open((engine) => readMaze(engine, text, "Pasted maze"));
  const openFile = (file: File) =>
    open(async (engine) => {
      const megabytes = Math.ceil(file.size / 2 ** 20);
      if (megabytes > MAX_FILE_MEGABYTES) {
        throw new Error(`a file of ${megabytes} MB is past the limit of ${MAX_FILE_MEGABYTES} MB`);
      }
      return readMaze(engine, new Uint8Array(await file.arrayBuffer()), file.name);
    });
  const openTransfer = (event: Event, transfer: DataTransfer | null) => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
    if (file) openFile(file);
    else if (text && !isTyping(event.target)) openText(text);
    else return;
    event.preventDefault();
  };

  setUpDialog("open");
  const chooser = find("#file", HTMLInputElement);
  button("#read-text", () => openText(find("#maze-text", HTMLTextAreaElement).value));
  button("#choose-file", () => chooser.click());
  chooser.onchange = () => {
    if (chooser.files?.[0]) openFile(chooser.files[0]);
    chooser.value = "";
  };

  const veil = part("#drop-veil");
  addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener("dragleave", ({ relatedTarget }) => (veil.hidden = relatedTarget === null));
  addEventListener("drop", (event) => {
    veil.hidden = true;
    openTransfer(event, event.dataTransfer);
  });
  addEventListener("hashchange", () => void openWhenReady(history, readLink()));
}
