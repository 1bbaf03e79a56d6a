import { batch, computed, signal } from "@preact/signals";
import { answer, api, byId, explain } from "../api/client";
import type { Edit, Origin, Tree } from "../api/types";
import { t } from "../messages";
import { toast } from "../ui/notices";
import { Walk } from "./walk";

export type Source = Omit<Origin, "node">;
type Change = Omit<Edit, "revision" | "node">;

/** A game on the analysis board: its tree, the place in it, and its changes. The first change makes a copy of the player's own. */
export class Study {
  readonly source;
  readonly tree;
  /** The tip is a node of the line being followed, so that stepping back does not leave a variation. */
  private readonly place;
  private saving: Promise<unknown> = Promise.resolve();

  readonly walk = computed(() => new Walk(this.tree.value.nodes));
  readonly node = computed(() => this.place.value.node);
  readonly line = computed(() => this.walk.value.lineThrough(this.place.value.tip));
  readonly mainLine = computed(() => this.walk.value.lineThrough(0));
  readonly step = computed(() => this.line.value.indexOf(this.node.value));
  readonly here = computed(() => this.tree.value.nodes[this.node.value] ?? { parent: -1 });
  readonly moves = computed(() => this.walk.value.countMoves(this.line.value.slice(0, this.step.value + 1)));
  readonly origin = computed(() => ({ ...this.source.value, node: this.node.value }));

  constructor(source: Source, tree: Tree, node: number) {
    this.source = signal(source);
    this.tree = signal(tree);
    this.place = signal(tree.nodes[node] ? { node, tip: node } : { node: 0, tip: 0 });
  }

  goTo(step: number) {
    const line = this.line.value;
    this.place.value = { ...this.place.value, node: line[Math.min(Math.max(step, 0), line.length - 1)] ?? 0 };
  }

  branch(node: number) {
    this.place.value = { node, tip: node };
  }

  nextAlternative(direction: number) {
    const alternatives = this.walk.value.alternatives(this.node.value);
    this.branch(alternatives.at((alternatives.indexOf(this.node.value) + direction) % alternatives.length) ?? 0);
  }

  /** Follows a move that the tree has, and otherwise adds it. */
  async play(move: string) {
    const known = this.walk.value.following(this.node.value).find((child) => this.tree.value.nodes[child]?.move === move);
    if (known === undefined) await this.change({ add: [{ move }] });
    else this.branch(known);
  }

  /** Shows a refusal itself. */
  change = (change: Change, stay = false) => this.edit(change, stay).catch((error) => toast(explain(error)));

  /** Changes wait for each other, since each answers the revision before it. Unless told to stay, it goes where the change leads. */
  edit(change: Change, stay = false) {
    const done = this.saving.then(async () => {
      const node = this.node.value;
      if (!this.tree.value.revision) await this.copy();
      const body = { ...change, node, revision: this.tree.value.revision ?? 0 };
      const edited = await answer(api.POST("/api/studies/{id}/edits", { ...byId(this.source.value.record ?? ""), body }));
      batch(() => {
        // Views go by the layout, which no change alters.
        this.tree.value = { ...edited.tree, layout: this.tree.value.layout };
        this.branch(stay ? node : edited.node);
      });
    });
    this.saving = done.catch(() => {});
    return done;
  }

  private async copy() {
    const { id } = await answer(api.POST("/api/studies", { body: { from: this.source.value } }));
    history.replaceState(null, "", `/records/${id}${location.hash}`);
    batch(() => {
      this.source.value = { record: id };
      this.tree.value = { ...this.tree.value, revision: 1, games: 1 };
    });
    toast(t.analysis.copied);
  }
}
