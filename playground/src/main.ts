// Starts the page: the first maze, then each part.

import { Editor } from "./edit/editor";
import { Engine } from "./engine/client";
import { FIRST_EXAMPLE } from "./model/examples";
import { History } from "./model/history";
import { button, part } from "./ui/dom";
import { setUpExamples } from "./ui/examples";
import { setUpGenerating } from "./ui/generate";
import { addIcons } from "./ui/icons";
import { clearErrors, showError } from "./ui/notice";
import { readLink, readMaze, setUpOpening } from "./ui/open";
import { setUpSaving, setUpSharing } from "./ui/share";
import { theme } from "./view/palette";
import { Theatre } from "./watch/theatre";

/** Each tab, with the number of searches that it shows. */
const TABS = { edit: 0, watch: 1, race: 2 };

function setUpTabs(theatre: Theatre): void {
  const open = (tab: string, searches: number) => {
    document.body.dataset.tab = tab;
    for (const name of Object.keys(TABS)) part(`#tab-${name}`).ariaPressed = String(name === tab);
    part("#edit").hidden = searches > 0;
    part("#watch").hidden = searches === 0;
    theatre.open(searches);
  };
  for (const [tab, searches] of Object.entries(TABS))
    button(`#tab-${tab}`, () => open(tab, searches));
  open("edit", TABS.edit);
}

async function start(): Promise<void> {
  addIcons(document);
  button("#theme", () => theme.toggle());
  button("#error button", clearErrors);

  const engine = new Engine();
  const { algorithms, generators } = await engine.call("names");
  const first =
    (await readLink()) ?? (await readMaze(engine, FIRST_EXAMPLE.text, FIRST_EXAMPLE.title));
  engine.cancel();

  const history = new History(first);
  new Editor(history);
  setUpTabs(new Theatre(history, algorithms));
  setUpExamples(history);
  setUpGenerating(history, generators);
  setUpOpening(history);
  setUpSharing(history);
  setUpSaving(history);
}

start().catch(showError);
