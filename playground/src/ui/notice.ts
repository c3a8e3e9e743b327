// Messages that float over the page: errors, work under way, and brief news.

import { Cancelled, Engine } from "../engine/client";
import { button, messageOf, part } from "./dom";

const NEWS_MS = 3000;

let newsTimer: number | undefined;

export function showNews(text: string): void {
  const news = Object.assign(part("#news"), { textContent: text, hidden: false });
  clearTimeout(newsTimer);
  newsTimer = window.setTimeout(() => (news.hidden = true), NEWS_MS);
}

/** Shows an error as the command prints it: in the open dialog, or else over the page. */
export function showError(error: unknown): void {
  const box = document.querySelector<HTMLElement>("dialog[open] .error") ?? part("#error");
  part("pre", box).textContent = `error: ${messageOf(error)}`;
  box.hidden = false;
}

export function clearErrors(): void {
  for (const box of document.querySelectorAll<HTMLElement>(".error")) box.hidden = true;
}

const engine = new Engine();
let latestTask: symbol | undefined;

/**
 * Runs something that the user asked for, with a way to cancel it, and shows any error. It ends
 * the task before it. Gives undefined unless it succeeds.
 */
export async function runTask<Value>(
  label: string,
  task: (engine: Engine) => Promise<Value>,
): Promise<Value | undefined> {
  if (latestTask) engine.cancel();
  const thisTask = (latestTask = Symbol());
  const working = part("#working");
  // Outside a modal dialog, its button could not be pressed.
  (document.querySelector("dialog[open]") ?? part("#notices")).append(working);
  part("span", working).textContent = label;
  button("button", () => engine.cancel(), working);
  working.hidden = false;
  clearErrors();
  try {
    const value = await task(engine);
    return latestTask === thisTask ? value : undefined;
  } catch (error) {
    if (!(error instanceof Cancelled) && latestTask === thisTask) showError(error);
    return undefined;
  } finally {
    if (latestTask === thisTask) [working.hidden, latestTask] = [true, undefined];
  }
}
