import { batch, signal } from "@preact/signals";
import { answer, api, byId, explain } from "../api/client";
import type { Game, Position, Puzzle } from "../api/types";
import { t } from "../messages";
import { colourName } from "../names";
import { gameAt, Sandbox } from "../play/sandbox";
import { sounds } from "../sound";
import { announce, toast } from "../ui/notices";

/** So that the computer's answer is seen to land. */
const replyDelay = 450;

const rulesetOf = (puzzle: Puzzle) => ({ ...puzzle, options: {}, seats: [] });

function gameOf(puzzle: Puzzle, position: Position, moves: number) {
  const seats = position.seats.map((colours, seat) =>
    seat === puzzle.position.to_move?.seat ? { name: "", colours, mine: true } : { name: "", colours, level: 9 },
  );
  return gameAt(rulesetOf(puzzle), position, puzzle.move_count + moves, seats);
}

/** A try at a puzzle. The server judges each move, and defends. */
export class Attempt extends Sandbox {
  readonly verdict = signal<"winning" | "solved" | "failed" | undefined>(undefined);
  /** The last position in which the win stood, and both sides' moves that led to it. */
  private sound: { game: Game; moves: string[] };

  constructor(
    private readonly id: string,
    private readonly puzzle: Puzzle,
  ) {
    super(gameOf(puzzle, puzzle.position, 0), rulesetOf(puzzle));
    this.sound = { game: this.game.value, moves: [] };
  }

  protected override isRunning() {
    return this.verdict.value !== "solved" && this.verdict.value !== "failed";
  }

  override caption() {
    if (this.pending.value) return t.puzzles.checking;
    return this.verdict.value ? t.puzzles.goOn : t.puzzles.task(colourName(this.puzzle, this.colour.value ?? 0));
  }

  protected override async moved(move: string) {
    this.advise();
    try {
      const request = api.POST("/api/puzzles/{id}/moves", { ...byId(this.id), body: { after: this.sound.moves, move } });
      const [{ verdict, replies, position }] = await Promise.all([
        answer(request),
        new Promise((done) => setTimeout(done, replyDelay)),
      ]);
      const moves = [...this.sound.moves, move, ...replies];
      batch(() => {
        this.verdict.value = verdict;
        this.show(gameOf(this.puzzle, position, moves.length));
      });
      if (verdict === "winning") this.sound = { game: this.game.value, moves };
      ({ winning: sounds.land, solved: sounds.win, failed: sounds.refuse })[verdict]();
      const played = replies.map((reply) => t.played(t.computer, reply.split(",")));
      announce([{ winning: t.puzzles.goOn, solved: t.puzzles.solved, failed: t.puzzles.failed }[verdict], ...played].join(" "));
    } catch (error) {
      this.pending.value = undefined;
      toast(explain(error));
    }
  }

  /** Takes a wrong move back. */
  retry = () =>
    batch(() => {
      this.verdict.value = this.sound.moves.length ? "winning" : undefined;
      this.show(this.sound.game);
    });

  reveal = async () => {
    const asked = this.sound;
    const { move } = await answer(api.POST("/api/puzzles/{id}/answer", { ...byId(this.id), body: { after: asked.moves } }));
    if (asked !== this.sound || this.pending.value || this.verdict.value === "solved") return;
    this.retry();
    this.offer(move);
  };
}
