// Small helpers for finding and making elements.

export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
  within: ParentNode = document,
): Found {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return found;
}

export const part = (selector: string, within?: ParentNode) => find(selector, HTMLElement, within);

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(selector: string, onclick: () => void, within?: ParentNode) {
  return Object.assign(find(selector, HTMLButtonElement, within), { onclick });
}

export function isTyping(target: EventTarget | null): boolean {
  const fields = "textarea, select, input:not([type=range], [type=checkbox]), dialog *";
  return target instanceof Element && target.matches(fields);
}

/** Handles a key anywhere on the page, but not in a field or dialog. `handle` says if it did. */
export function onShortcut(handle: (event: KeyboardEvent) => boolean): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event.target)) return;
    if (handle(event)) event.preventDefault();
  });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
