import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Layout } from "../api/types";
import type { Grid } from "../board/grid";
import { type Cell, centreOf, distance, flipped, mean, nearest, type Point, rotated } from "../board/tiling";
import { type Choices, type Refusal, sorted } from "./choices";
import { trayOrder } from "./supply";

/** What a hand needs to know of the game. */
export interface Table {
  /** The copies left of each piece of the colour in hand. */
  supply: ReadonlySignal<number[]>;
  /** Undefined while it is not that colour's turn. */
  choices: ReadonlySignal<Choices | undefined>;
  play(piece: number, cells: number[]): void;
  refuse(reason: string): void;
  /** In a set-up, takes off a piece that covers one of the cells, and says whether there was one. */
  lift?(cells: number[]): boolean;
}

/** The piece after or before the one in hand, passing over those that fit nowhere. */
export function nextInTray(layout: Layout, { supply, choices }: Table, held: number | undefined, direction: number) {
  const usable = trayOrder(layout).filter(
    (piece) => piece === held || (supply.value[piece] && (choices.value?.fits(piece) ?? true)),
  );
  const from = usable.indexOf(held ?? -1);
  return usable.at(from < 0 ? Math.min(direction, 0) : (from + direction) % usable.length);
}

export interface Grip {
  /** Undefined for an empty hand. */
  piece?: number;
  shape: Cell[];
  /** Where the middle of the piece wants to be. It lies as near to that as the grid allows. */
  at: Point;
}

/** Picking, turning and placing a piece: the one state machine that mouse, touch and keyboard all drive. */
export class Hand {
  readonly grip = signal<Grip>({ shape: [], at: { x: 0, y: 0 } });
  private readonly shape = computed(() => this.grip.value.shape);
  private readonly spots = computed(() =>
    this.shape.value.length ? this.grid.shifts(this.shape.value).map((cells) => ({ cells, centre: this.centreOf(cells) })) : [],
  );
  private readonly spot = computed(() => nearest(this.spots.value, this.grip.value.at, (spot) => spot.centre));

  readonly piece = computed(() => this.grip.value.piece);
  /** The numbers of the cells under the piece in hand. */
  readonly cells = computed(() => this.numbers(this.spot.value?.cells ?? []));
  readonly refusal = computed((): Refusal | undefined => {
    const [piece, choices] = [this.piece.value, this.table.choices.value];
    if (piece === undefined) return undefined;
    if (!choices) return { reason: "not_your_turn", cells: [] };
    const refusal = choices.refusal(this.cells.value);
    return refusal && !this.grid.stones && !choices.fits(piece) ? { ...refusal, reason: "fits_nowhere" } : refusal;
  });

  constructor(
    readonly grid: Grid,
    private readonly table: Table,
  ) {
    this.update({ at: this.centreOf(grid.cells) });
  }

  private centreOf = (cells: Cell[]) => centreOf(this.grid.tiling, ...cells);
  private numbers = (cells: Cell[]) => sorted(cells.map(this.grid.number));

  private update(change: Partial<Grip>) {
    this.grip.value = { ...this.grip.value, ...change };
  }

  private pick(piece: number) {
    if (piece !== this.piece.value && this.table.supply.value[piece])
      this.update({ piece, shape: this.grid.shapes[piece] ?? [] });
  }

  /** Picks a piece, and starts it off at the nearest place where it fits as it is turned. */
  take(piece: number) {
    if (piece === this.piece.value) return;
    this.pick(piece);
    this.pointAt(this.grip.value.at, Number.POSITIVE_INFINITY);
  }

  /** Holds a piece just where a legal move puts it. */
  hold(piece: number, cells: number[]) {
    this.update({ piece, shape: cells.map(this.grid.cell), at: mean(cells.map(this.grid.centre)) });
  }

  /** Lifts the piece at a point, where the table allows that and the hand is free for it. */
  liftAt(at: Point) {
    const cell = this.grid.tiling.cellAround(at);
    const free = this.grid.stones || this.piece.value === undefined;
    return Boolean(free && this.grid.has(cell) && this.table.lift?.([this.grid.number(cell)]));
  }

  putBack() {
    this.update({ piece: undefined, shape: [] });
  }

  change(direction: number) {
    const next = nextInTray(this.grid.layout, this.table, this.piece.value, direction);
    if (next === undefined) return;
    if (this.piece.value === undefined) this.take(next);
    else this.pick(next);
  }

  /** With a pull, a place within that distance where the piece fits wins over a nearer one where it does not. */
  pointAt(at: Point, pull = 0) {
    if (this.grid.stones) this.pick(0);
    const choices = this.table.choices.value;
    const near = this.grid.stones ? [] : this.spots.value.filter((spot) => distance(spot.centre, at) < pull);
    const fitting = near.filter((spot) => choices && !choices.refusal(this.numbers(spot.cells)));
    this.update({ at: nearest(fitting, at, (spot) => spot.centre)?.centre ?? at });
  }

  /** Moves one step right (dx) or down (dy). */
  step(dx: number, dy: number) {
    if (this.piece.value === undefined) {
      this.change(1);
      if (!this.grid.stones) return;
    }
    const here = this.spot.value?.centre;
    if (!here) return;
    const row = here.y + dy * this.grid.tiling.rowHeight;
    const onward = this.spots.value.filter(
      ({ centre }) => Math.abs(centre.y - row) < 0.01 && (dy || (centre.x - here.x) * dx > 0.01),
    );
    const wanted = { x: dy ? this.grip.value.at.x : here.x, y: row };
    const next = nearest(onward, wanted, (spot) => spot.centre)?.centre;
    // Rows of triangles are staggered. Leaning back toward the old column makes the next step zigzag, not drift.
    if (next) this.update({ at: { x: next.x + (dy ? 0.1 * Math.sign(Math.round(100 * (here.x - next.x))) : 0), y: next.y } });
  }

  rotate(direction: number) {
    this.reshape(rotated(this.grid.tiling, this.shape.value, direction));
  }

  flip() {
    this.reshape(flipped(this.grid.tiling, this.shape.value));
  }

  /** In a lesson the right turn also finds the place, or a child would go on turning. */
  private reshape(shape: Cell[]) {
    this.update({ shape });
    if (this.table.choices.value?.only) this.pointAt(this.grip.value.at, Number.POSITIVE_INFINITY);
  }

  /** Goes to the nearest place where the piece fits, and from there through all the others. */
  nextFit(direction: number) {
    if (this.piece.value === undefined) this.change(1);
    const places = (this.table.choices.value?.places(this.piece.value ?? -1) ?? [])
      .map((cells) => ({ cells, centre: mean(cells.map(this.grid.centre)) }))
      .sort((a, b) => a.centre.y - b.centre.y || a.centre.x - b.centre.x);
    const from = places.findIndex(({ cells }) => String(cells) === String(this.cells.value));
    const next =
      from < 0 ? nearest(places, this.grip.value.at, (place) => place.centre) : places.at((from + direction) % places.length);
    if (next) this.hold(this.piece.value ?? 0, next.cells);
    else if (this.refusal.value) this.table.refuse(this.refusal.value.reason);
  }

  /** Moves to the nearest open corner, so that a new turn does not start in another colour's territory. */
  goNear(cells: number[]) {
    const wanted = cells.length ? mean(cells.map(this.grid.centre)) : this.grip.value.at;
    const target = nearest(this.table.choices.value?.targets ?? [], wanted, this.grid.centre);
    if (target !== undefined) this.update({ at: this.grid.centre(target) });
  }

  place() {
    const [piece, cells, refusal] = [this.piece.value, this.cells.value, this.refusal.value];
    if (piece === undefined) return this.change(1);
    if (refusal) return this.table.refuse(refusal.reason);
    this.putBack();
    this.table.play(piece, cells);
  }
}
