import { effect, untracked } from "@preact/signals";
import { answer, api } from "../api/client";
import { type Position, packPlaced } from "../api/types";
import { gameAt, Sandbox } from "../play/sandbox";
import type { Study } from "./study";

/** What the tree says of its present node, and what the server has added: whose turn it is, and the legal moves. */
function gameOf(study: Study, asked?: Position) {
  const [tree, walk, node] = [study.tree.value, study.walk.value, study.node.value];
  const { scores, highlight, forbidden } = study.here.value;
  const colours = tree.colours.map(() => ({ out: false }));
  const scene = { ...asked?.scene, colours, placed: packPlaced(walk.placedAt(node)), scores, highlight, forbidden, chosen: [] };
  const seats = tree.seats.map((seat, i) => ({ ...seat, colours: asked?.seats[i] ?? seat.colours, mine: true }));
  return gameAt(tree, { ...asked, scene }, walk.countPieces(node), seats);
}

/** Stepping through a game should not ask about every position on the way. */
const settleTime = 60;

/** The analysis board's own board, on which every colour is played here. */
export class Explorer extends Sandbox {
  constructor(private readonly study: Study) {
    super(gameOf(study), study.tree.value);
  }

  override connect() {
    return effect(() => {
      const query = this.study.origin.value;
      const game = gameOf(this.study);
      untracked(() => this.show(game));
      const asking = new AbortController();
      const timer = setTimeout(async () => {
        // Without an answer, as for a rated game in progress, the board can still be looked at.
        const position = await answer(api.GET("/api/position", { params: { query }, signal: asking.signal })).catch(
          () => undefined,
        );
        if (position && !asking.signal.aborted) this.show(gameOf(this.study, position));
      }, settleTime);
      return () => {
        clearTimeout(timer);
        asking.abort();
      };
    });
  }

  protected override async moved(move: string) {
    await this.study.play(move);
    this.pending.value = undefined;
  }
}
