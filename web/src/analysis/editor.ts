import { type Edit, type Placed, packPlaced, type Tree } from "../api/types";
import { keyOf } from "../board/shown";
import { t } from "../messages";
import { Anywhere } from "../play/choices";
import { gameAt, Sandbox } from "../play/sandbox";

const gameWith = (tree: Tree, placed: Placed[], colour: number) =>
  gameAt(tree, { to_move: { seat: 0, colour }, scene: { placed: packPlaced(placed), colours: [] } }, 0, [
    { name: "", colours: [colour], mine: true },
  ]);

/** A board on which any piece goes anywhere that is free. The server judges the result. */
export class Editor extends Sandbox {
  constructor(
    private readonly tree: Tree,
    private readonly before: Placed[],
  ) {
    super(gameWith(tree, before, 0), tree);
  }

  protected override choicesIn = () => new Anywhere(this.placed.value);

  override caption() {
    return t.analysis.setUp;
  }

  override guidance() {
    return t.analysis.setUpHelp;
  }

  set(placed: Placed[], colour = this.colour.value ?? 0) {
    this.show(gameWith(this.tree, placed, colour));
  }

  protected override moved() {
    this.set(this.placed.value);
  }

  override lift(cells: number[]) {
    const lifted = this.placed.value.findLast((piece) => piece.cells.some((cell) => cells.includes(cell)));
    if (lifted) this.set(this.placed.value.filter((piece) => piece !== lifted));
    return Boolean(lifted);
  }

  /** What turns the position that it began with into this one. */
  setup(next: number): Edit["setup"] {
    const missing = (from: Placed[], other: Placed[]) => from.filter((piece) => !other.map(keyOf).includes(keyOf(piece)));
    const spell = (piece: Placed) => piece.cells.map(this.cellName).join();
    return {
      remove: missing(this.before, this.placed.value).map(spell),
      add: missing(this.placed.value, this.before).map((piece) => ({ colour: piece.colour, move: spell(piece) })),
      next,
    };
  }
}
