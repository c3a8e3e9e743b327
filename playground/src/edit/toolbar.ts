import type { Brush } from "../model/stroke";
import { button, make, onShortcut, part } from "../ui/dom";
import { glyphIcon, icon } from "../ui/icons";
import type { History } from "../model/history";
import { theme } from "../view/palette";
import {
  EXIT_TOOL,
  PAN_TOOL,
  START_TOOL,
  TOOLS,
  type Tool,
  type Variant,
  WALL_TOOL,
} from "./tools";

const PICTURE_TOOLS = [START_TOOL, EXIT_TOOL, PAN_TOOL];
/** Past this, a cell is too small to aim at while the whole maze is in sight. */
const PANNED_FROM_CELLS = 150 * 150;

/** The tools, the variants of the one in hand, and undo. */
export class Toolbar {
  private tool = WALL_TOOL;
  private readonly chosen = new Map<Tool, Variant>();

  constructor(private readonly history: History) {
    const undo = button("#undo", () => history.undo());
    const redo = button("#redo", () => history.redo());
    let lastKind = history.scene.kind;
    history.watch((scene, replaced) => {
      [undo.disabled, redo.disabled] = [!history.canUndo, !history.canRedo];
      if (!replaced && scene.kind === lastKind) return;
      lastKind = scene.kind;
      if (scene.kind === "picture") this.take(START_TOOL);
      else this.take(scene.cells.length > PANNED_FROM_CELLS ? PAN_TOOL : WALL_TOOL);
    });
    theme.watch(() => this.render());
    onShortcut((event) => this.handleKey(event));
  }

  get brush(): Brush {
    return this.variantOf(this.tool).brush;
  }

  take(tool: Tool, variant = this.variantOf(tool)): void {
    this.chosen.set((this.tool = tool), variant);
    this.render();
  }

  private variantOf(tool: Tool): Variant {
    return this.chosen.get(tool) ?? tool.variants[0];
  }

  private get usable(): Tool[] {
    return this.history.scene.kind === "picture" ? PICTURE_TOOLS : TOOLS;
  }

  /** A tool's key takes it, and then steps through its variants. */
  private handleKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    if (part("#edit").hidden) return false;
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      if (letter !== "z" && letter !== "y") return false;
      if (letter === "z" && !shiftKey) this.history.undo();
      else this.history.redo();
      return true;
    }
    const tool = this.usable.find(({ shortcut }) => shortcut === letter);
    if (!tool) return false;
    const index = tool.variants.indexOf(this.variantOf(tool)) + Number(tool === this.tool);
    this.take(tool, tool.variants[index % tool.variants.length]);
    return true;
  }

  private render(): void {
    const focused = document.activeElement?.id;
    const { tool } = this;
    const plain = tool.variants.length === 1 || this.history.scene.kind === "picture";
    const variants = plain ? [] : tool.variants;
    part("#tools").replaceChildren(...TOOLS.map((each) => this.toolButton(each)));
    part("#variants").replaceChildren(...variants.map((each, at) => this.variantButton(each, at)));
    part("#hint").textContent = tool.hint;
    part("#edit canvas.stage").dataset.brush = this.brush.kind;
    if (focused) document.getElementById(focused)?.focus();
  }

  private toolButton(tool: Tool): HTMLButtonElement {
    const properties = {
      id: `tool-${tool.name.toLowerCase()}`,
      title: `${tool.name} (${tool.shortcut.toUpperCase()})`,
      ariaPressed: String(tool === this.tool),
      disabled: !this.usable.includes(tool),
      onclick: () => this.take(tool),
    };
    return make("button", properties, iconOf(this.variantOf(tool).brush), tool.name);
  }

  private variantButton(variant: Variant, index: number): HTMLButtonElement {
    const { name, brush } = variant;
    const properties = {
      id: `variant-${index}`,
      title: name,
      ariaLabel: name,
      ariaPressed: String(variant === this.variantOf(this.tool)),
      onclick: () => this.take(this.tool, variant),
    };
    return make(
      "button",
      properties,
      brush.kind === "content" ? iconOf(brush) : make("span", {}, name),
    );
  }
}

function iconOf(brush: Brush): Element {
  if (brush.kind === "content") return glyphIcon(brush.content);
  return brush.kind === "end" ? glyphIcon({ kind: brush.role }) : icon(brush.kind);
}
