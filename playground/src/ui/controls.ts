// What the page calls the control for each setting, so that the engine's messages can name it.

import { find } from "./dom";

const OUTSIDE_THE_FORM = {
  start: "the Start tool",
  exit: "the Exit tool",
  "start-px": "the Start tool",
  "exit-px": "the Exit tool",
  algorithm: "“Algorithm”",
};

/** By the names of the settings, which the fields of the form for rules have too. */
export function controlNames(): Record<string, string> {
  const names: Record<string, string> = { ...OUTSIDE_THE_FORM };
  for (const label of find("#rules", HTMLFormElement).querySelectorAll("label")) {
    const setting = label.control?.getAttribute("name");
    if (setting) names[setting] = `“${label.firstChild?.textContent?.trim() ?? setting}”`;
  }
  return names;
}
