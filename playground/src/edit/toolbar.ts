import type { History } from "../model/history";
import { piecesOf } from "../model/pieces";
import type { Scene } from "../model/scene";
import type { Brush } from "../model/stroke";
import { button, make, part } from "../ui/dom";
import { glyphIcon, icon } from "../ui/icons";
import { onShortcut } from "../ui/shortcuts";
import { theme } from "../view/palette";
import {
  PAN_TOOL,
  START_TOOL,
  TOOLS,
  type Tool,
  type Variant,
  WALL_TOOL,
  variantOf,
} from "./tools";

/** Past this, a cell is too small to aim at while the whole maze is in sight. */
const PANNED_FROM_CELLS = 150 * 150;
const MOST_OWN_VARIANTS = 12;

/** The tools, the variants of the one in hand, and undo. */
export class Toolbar {
  private tool = WALL_TOOL;
  private readonly chosen = new Map<Tool, Variant>();
  private isUnfolded = false;

  constructor(
    private readonly history: History,
    private readonly onTake: (brush: Brush) => void,
  ) {
    const undo = button("#undo", () => history.undo());
    const redo = button("#redo", () => history.redo());
    history.watch((scene, replaced) => {
      [undo.disabled, redo.disabled] = [!history.canUndo, !history.canRedo];
      if (!replaced) return;
      this.isUnfolded = TOOLS.some((tool) => tool.isFolded && ownVariants(tool, scene).length > 0);
      if (scene.kind === "picture") this.take(START_TOOL);
      else this.take(scene.cells.length > PANNED_FROM_CELLS ? PAN_TOOL : WALL_TOOL);
    });
    theme.watch(() => this.render());
    onShortcut((event) => this.handleKey(event));
  }

  get brush(): Brush {
    return this.chosenVariant(this.tool).brush;
  }

  take(tool: Tool, variant = this.chosenVariant(tool)): void {
    this.chosen.set((this.tool = tool), variant);
    this.isUnfolded ||= tool.isFolded ?? false;
    this.render();
    this.onTake(variant.brush);
  }

  private chosenVariant(tool: Tool): Variant {
    return this.chosen.get(tool) ?? tool.variants[0];
  }

  private get isPicture(): boolean {
    return this.history.scene.kind === "picture";
  }

  private get usable(): Tool[] {
    return TOOLS.filter(({ pictureHint }) => !this.isPicture || pictureHint);
  }

  /** A tool's usual variants, and then those that this maze adds. */
  private variantsOf(tool: Tool): Variant[] {
    if (this.isPicture) return [tool.variants[0]];
    const isNew = ({ name }: Variant) => !tool.variants.some((usual) => usual.name === name);
    const own = ownVariants(tool, this.history.scene).filter(isNew);
    return [...tool.variants, ...own.slice(0, MOST_OWN_VARIANTS)];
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
    const variants = this.variantsOf(tool);
    const held = variants.findIndex(({ name }) => name === this.chosenVariant(tool).name);
    this.take(tool, variants[(held + Number(tool === this.tool)) % variants.length]);
    return true;
  }

  private render(): void {
    const focused = document.activeElement?.id;
    const [{ tool }, variants] = [this, this.variantsOf(this.tool)];
    const buttons = (isFolded: boolean) =>
      this.usable
        .filter((each) => !!each.isFolded === isFolded)
        .map((each) => this.toolButton(each));
    const more = this.isPicture
      ? []
      : [this.foldButton(), ...(this.isUnfolded ? buttons(true) : [])];
    part("#tools").replaceChildren(...buttons(false), ...more);
    const choices = variants.length > 1 ? variants : [];
    part("#variants").replaceChildren(...choices.map((each, at) => this.variantButton(each, at)));
    part("#hint").textContent = (this.isPicture ? tool.pictureHint : undefined) ?? tool.hint;
    part("#edit canvas.stage").dataset.brush = this.brush.kind;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  private foldButton(): HTMLButtonElement {
    const onclick = () => {
      this.isUnfolded = !this.isUnfolded;
      this.take(this.tool.isFolded ? WALL_TOOL : this.tool);
    };
    const properties = { id: "more-tools", ariaExpanded: String(this.isUnfolded), onclick };
    return make("button", properties, icon(this.isUnfolded ? "less" : "more"), "More");
  }

  private toolButton(tool: Tool): HTMLButtonElement {
    const properties = {
      id: `tool-${tool.name.toLowerCase()}`,
      title: `${tool.name} (${tool.shortcut.toUpperCase()})`,
      ariaPressed: String(tool === this.tool),
      onclick: () => this.take(tool),
    };
    return make("button", properties, iconOf(this.chosenVariant(tool).brush), tool.name);
  }

  private variantButton(variant: Variant, index: number): HTMLButtonElement {
    const { name, brush } = variant;
    const properties = {
      id: `variant-${index}`,
      title: name,
      ariaLabel: name,
      ariaPressed: String(name === this.chosenVariant(this.tool).name),
      onclick: () => this.take(this.tool, variant),
    };
    return make(
      "button",
      properties,
      brush.kind === "piece" ? iconOf(brush) : make("span", {}, name),
    );
  }
}

/** The pieces that a maze has of the kinds that a tool paints. */
function ownVariants(tool: Tool, scene: Scene): Variant[] {
  if (scene.kind !== "board") return [];
  const kinds = tool.variants.map(({ brush }) => brush.kind === "piece" && brush.piece.kind);
  const pieces = scene.meanings.flatMap(piecesOf).filter(({ kind }) => kinds.includes(kind));
  return [...new Map(pieces.map(variantOf).map((variant) => [variant.name, variant])).values()];
}

function iconOf(brush: Brush): Element {
  if (brush.kind === "piece") return glyphIcon(brush.piece);
  return brush.kind === "end" ? glyphIcon({ kind: brush.role }) : icon(brush.kind);
}
