import { batch, computed, signal } from "@preact/signals";
import { answer, api, byId, compactById, explain, Refused } from "../api/client";
import { listen } from "../api/socket";
import { type Game, type GameMessage, type Layout, type Phrase, type Placed, type Reach, unpackPlaced } from "../api/types";
import { readMoves } from "../board/diagram";
import type { Advised } from "../board/shown";
import { t } from "../messages";
import { headline, isGathering, winners } from "../names";
import { go } from "../router";
import { settings } from "../settings";
import { sounds } from "../sound";
import { announce, toast } from "../ui/notices";
import { Choices } from "./choices";
import { commentary } from "./commentary";
import type { Table } from "./hand";
import { supply } from "./supply";

const retryDelay = 1000;

/** Whether someone at this screen plays a seat. */
export const playsHere = (game: Game, seat: number) => Boolean(game.seats[seat]?.mine && !game.seats[seat].left);

export const isMyTurn = (game: Game) => Boolean(game.to_move && playsHere(game, game.to_move.seat) && !isGathering(game));

/** The colour to move if it is played here, and otherwise the next one that is. */
function colourInHand(game: Game): number | undefined {
  if (!game.to_move) return undefined;
  const { seat, colour } = game.to_move;
  if (playsHere(game, seat)) return colour;
  const own = game.seats.flatMap(({ colours }, i) => (playsHere(game, i) ? colours : []));
  const inTurn = game.colours.map((_, i) => (colour + i) % game.colours.length).filter((other) => own.includes(other));
  return inTurn.find((other) => !game.scene.colours[other]?.out) ?? inTurn[0];
}

/** A game that is open on this screen, kept in step with the server. */
export class Session implements Table {
  readonly game;
  readonly connected = signal(true);
  readonly celebrating = signal(false);
  /** Counts refused attempts to place, so that the page can shake its head at each. */
  readonly refusals = signal(0);
  /** A move that is shown already, and not yet acknowledged. */
  readonly pending = signal<Placed | undefined>(undefined);
  readonly advised = signal<Advised>({});
  /** A hint, for the hand to take. */
  readonly offered = signal<Placed | undefined>(undefined);
  readonly askingHint = signal(false);
  /** When the game's last state came, which is what its clocks count from, and when its present turn did. */
  heardAt = Date.now();
  private turnAt = Date.now();
  private open = true;
  private joining = false;
  private hangUp = () => {};

  /** Whether the game is being played, as opposed to over or waiting for people. */
  readonly running = computed(() => this.isRunning());

  readonly placed = computed(() => [
    ...unpackPlaced(this.game.value.scene.placed),
    ...(this.pending.value ? [this.pending.value] : []),
  ]);
  /** Counts the moves that placed a piece. */
  readonly moves = computed(
    () => this.game.value.move_count - (this.game.value.scene.chosen?.length ?? 0) + (this.pending.value ? 1 : 0),
  );
  readonly colour = computed(() => (this.running.value ? colourInHand(this.game.value) : undefined));
  readonly supply = computed(() =>
    this.colour.value === undefined ? [] : supply(this.layout, this.placed.value, this.colour.value),
  );
  readonly choices = computed(() => this.choicesIn(this.game.value));
  /** What the other side is about to make, for a player who has asked to be warned. */
  readonly threat = computed(() => {
    const [found] = Object.entries((settings.threats.value && this.choices.value && this.game.value.prompt?.threats) || {});
    return found && { kind: found[0], cells: found[1] };
  });

  constructor(
    game: Game,
    readonly layout: Layout,
    readonly cellName: (cell: number) => string,
  ) {
    this.game = signal(game);
  }

  protected isRunning() {
    return !this.game.value.over && !isGathering(this.game.value);
  }

  protected choicesIn(game: Game) {
    return isMyTurn(game) && !this.pending.value && game.prompt ? new Choices(game.prompt, this.placed.value) : undefined;
  }

  /** The line above the tray. */
  caption(): string | undefined {
    return headline(this.game.value);
  }

  /** What to do with an empty hand, where that is not to make a move. */
  guidance(): string | undefined {
    return undefined;
  }

  lift(_cells: number[]) {
    return false;
  }

  /** Draws a move and each colour's reach on the board, or with neither clears them. */
  advise(move?: string, colour = 0, reach?: Reach[]) {
    const [suggested] = move && !t.gomoku.choices[move] ? readMoves(this.layout, `${colour}=${move}`, 1) : [];
    this.advised.value = { suggested, reach };
  }

  /** Draws a move for the colour in hand, and puts it in the hand. */
  protected offer(move: string, reach?: Reach[]) {
    this.advise(move, this.colour.value, reach);
    const { suggested } = this.advised.value;
    this.offered.value = suggested && { ...suggested, piece: this.choices.value?.pieceOn(suggested.cells) ?? 0 };
    (suggested ? announce : toast)(t.advice.hinted(t.gomoku.choices[move] ?? move));
  }

  hint = async () => {
    const { id, turn, actions } = this.game.value;
    if (!actions.includes("hint") || !this.choices.value || this.askingHint.value) return;
    this.askingHint.value = true;
    try {
      const { lines, reach } = await answer(api.POST("/api/games/{id}/hint", { ...byId(id), body: { turn } }));
      if (turn === this.game.value.turn && this.choices.value)
        this.offer(lines[0]?.move ?? "", settings.reach.value ? reach : undefined);
    } catch (error) {
      toast(explain(error));
    }
    this.askingHint.value = false;
  };

  /** Follows the game until the returned function is called. */
  connect(): () => void {
    this.dial();
    return () => {
      this.open = false;
      this.hangUp();
    };
  }

  private dial() {
    this.hangUp = listen<GameMessage>(`/api/games/${this.game.value.id}/socket`, {
      message: ({ game }) => game && this.accept(game),
      connected: (is) => {
        this.connected.value = is;
      },
      gone() {
        toast(t.refusals.no_such_game ?? "");
        go("/", true);
      },
    });
  }

  protected accept(game: Game) {
    const before = this.game.value;
    if (game.seq < before.seq || !this.open) return;
    this.heardAt = Date.now();
    // The same event can come again with who is away or watching, and fresher clocks.
    if (game.seq === before.seq) {
      this.game.value = game;
      return;
    }
    if (isMyTurn(game) && (game.turn !== before.turn || !isMyTurn(before))) {
      this.turnAt = this.heardAt;
      if (game.online) sounds.yourTurn();
    }
    const { landed, news, spoken } = commentary(before, game, this.layout, this.cellName);
    if (landed.length > (this.pending.value ? 1 : 0)) sounds.land();
    if (news.length) toast(news.join(" · "));
    const cheer = game.over && winners(game).length < game.seats.length && winners(game).some((seat) => game.seats[seat]?.mine);
    if (game.over && !before.over) (cheer ? sounds.win : sounds.end)();
    batch(() => {
      if (game.turn !== before.turn || game.over) {
        this.pending.value = undefined;
        this.advise();
      }
      this.celebrating.value = cheer;
      this.game.value = game;
    });
    if (landed.length || news.length || headline(game) !== headline(before))
      announce(`${spoken} ${t.gomoku.threats[this.threat.value?.kind ?? ""] ?? ""}`.trim());
  }

  private moveBody = (move: string) => ({
    turn: this.game.value.turn,
    move,
    thought_ms: Math.min(Math.max(Date.now() - this.turnAt, 0), 2 ** 31 - 1),
  });

  /** Makes a move that places nothing. */
  choose = (move: string) =>
    this.change(answer(api.POST("/api/games/{id}/moves", { ...this.target, body: this.moveBody(move) })));

  play(piece: number, cells: number[]) {
    const { id, to_move } = this.game.value;
    const pending = { colour: to_move?.colour ?? 0, piece, cells };
    this.pending.value = pending;
    this.advise();
    sounds.land();
    const body = this.moveBody(cells.map(this.cellName).join());
    // A move names its turn, so sending it again is always safe.
    const send = async () => {
      try {
        this.accept(await answer(api.POST("/api/games/{id}/moves", { ...compactById(id), body })));
      } catch (error) {
        if (this.pending.value !== pending) return;
        // A server that fails may be back in a moment, or another may answer.
        if (error instanceof Refused && error.problem.status >= 500) toast(explain(error));
        if (error instanceof Refused && error.problem.status < 500) {
          this.pending.value = undefined;
          toast(explain(error));
        } else if (this.open) setTimeout(send, retryDelay);
      }
    };
    void send();
  }

  refuse(reason: string) {
    this.refusals.value++;
    sounds.refuse();
    announce(t.refusals[reason] ?? reason);
  }

  private async change(request: Promise<Game>) {
    try {
      this.accept(await request);
    } catch (error) {
      toast(explain(error));
    }
  }

  private get target() {
    return compactById(this.game.value.id);
  }

  takeBack = () => {
    const { turn, actions } = this.game.value;
    if (actions.includes("take_back") && !this.pending.value) {
      void this.change(answer(api.POST("/api/games/{id}/take-back", { ...this.target, body: { turn } })));
    }
  };

  resign = (seat: number) => this.change(answer(api.POST("/api/games/{id}/resign", { ...this.target, body: { seat } })));
  fill = (level: number) => this.change(answer(api.POST("/api/games/{id}/fill", { ...this.target, body: { level } })));
  say = (phrase: Phrase) => this.change(answer(api.POST("/api/games/{id}/chat", { ...this.target, body: { phrase } })));
  act = (action: "abort" | "claim" | "decline") => this.change(answer(api.POST(`/api/games/{id}/${action}`, this.target)));

  /** A visitor may get their first cookie by joining, which the open socket knows nothing of. */
  async join() {
    if (this.joining) return;
    this.joining = true;
    this.hangUp();
    await this.change(answer(api.POST("/api/games/{id}/join", this.target)));
    this.joining = false;
    if (this.open) this.dial();
  }
}
