// Starts the page: the first maze, then each part.

import { Editor } from "./edit/editor";
import { TOOLS } from "./edit/tools";
import { Engine } from "./engine/client";
import { FIRST_EXAMPLE } from "./model/examples";
import { History } from "./model/history";
import { type Mode, Player } from "./play/player";
import { setUpDialog } from "./ui/dialog";
import { button, make, part } from "./ui/dom";
import { readExample, setUpExamples } from "./ui/examples";
import { setUpGenerating } from "./ui/generate";
import { addIcons } from "./ui/icons";
import { keepWork, resume } from "./ui/keep";
import { clearErrors, showError } from "./ui/notice";
import { setUpOpening } from "./ui/open";
import { setUpSaving } from "./ui/save";
import { setUpSharing } from "./ui/share";
import { onShortcut } from "./ui/shortcuts";
import { setUpSizing } from "./ui/size";
import { Timeline } from "./ui/timeline";
import { theme } from "./view/palette";
import { Theatre } from "./watch/theatre";

/** Each tab, with the number of searches that it shows. */
const TABS = { edit: 0, watch: 1, race: 2, play: 0 };

type Tab = keyof typeof TABS;

function setUpTabs(theatre: Theatre, player: Player, timeline: Timeline): void {
  const open = (tab: Tab, mode: Mode = "own") => {
    document.body.dataset.tab = tab;
    for (const name of Object.keys(TABS)) part(`#tab-${name}`).ariaPressed = String(name === tab);
    part("#edit").hidden = tab !== "edit";
    part("#playing").hidden = tab !== "play";
    part("#watch").hidden = part("#timeline").hidden = TABS[tab] === 0;
    timeline.clear();
    theatre.open(TABS[tab]);
    player.open(tab === "play" ? mode : undefined);
  };
  for (const tab of Object.keys(TABS) as Tab[]) button(`#tab-${tab}`, () => open(tab));
  button("#play-route", () => open("play", "best"));
  open("edit");
}

function setUpKeys(): void {
  setUpDialog("keys");
  const keys = TOOLS.map(({ shortcut, name }) =>
    make("span", {}, make("kbd", {}, shortcut.toUpperCase()), ` ${name}`),
  );
  part("#tool-keys").append(...keys);
  onShortcut(({ key }) => {
    if (key === "?") part("#keys-button").click();
    return key === "?";
  });
}

async function start(): Promise<void> {
  addIcons(document);
  button("#theme", () => theme.toggle());
  button("#error button", clearErrors);

  const engine = new Engine();
  const { algorithms, generators } = await engine.call("names");
  const history = new History((await resume()) ?? (await readExample(engine, FIRST_EXAMPLE)));
  engine.cancel();
  await keepWork(history);

  const [editor, timeline] = [new Editor(history), new Timeline()];
  setUpTabs(new Theatre(history, timeline, algorithms), new Player(history, timeline), timeline);
  setUpSizing(history);
  setUpExamples(history);
  setUpGenerating(history, generators);
  setUpOpening(history);
  setUpSharing(history);
  setUpSaving(history, () => editor.hasSoftlock);
  setUpKeys();
  setUpDialog("licences");
}

start().catch(showError);
