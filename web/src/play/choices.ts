import type { Placed, Prompt } from "../api/types";

/** Why a piece may not go where it is, and the cells at fault. */
export interface Refusal {
  reason: string;
  cells: number[];
}

function* varints(base64: string) {
  let [value, shift] = [0, 0];
  for (const character of atob(base64)) {
    const byte = character.charCodeAt(0);
    value |= (byte & 127) << shift;
    shift += 7;
    if (byte < 128) {
      yield value;
      [value, shift] = [0, 0];
    }
  }
}

/** The places where each piece fits, as the server packs them. */
function unpack(packed: string): Map<number, number[][]> {
  const numbers = varints(packed);
  const next = () => numbers.next().value ?? 0;
  const places = new Map<number, number[][]>();
  for (const piece of numbers) {
    const offsets = [0, ...Array.from({ length: next() }, next)];
    const list = places.get(piece) ?? [];
    for (let left = next(), first = 0; left > 0; left--) {
      first += next();
      list.push(offsets.map((offset) => first + offset));
    }
    places.set(piece, list);
  }
  return places;
}

export const sorted = (cells: number[]) => cells.toSorted((a, b) => a - b);

/** What the colour to move may do. The server has worked it out; this only looks it up. */
export class Choices {
  readonly targets: number[];
  private readonly byPiece: Map<number, number[][]>;
  private readonly legal: Set<string>;
  private readonly barred: [string, Set<number>][];

  constructor(
    private readonly prompt: Prompt,
    placed: Placed[],
    /** Narrows the choice to some of the legal moves, for a lesson. */
    readonly only?: number[][],
  ) {
    this.targets = prompt.targets ?? [];
    this.byPiece = unpack(prompt.fits);
    this.legal = new Set([...this.byPiece.values()].flat().map(String));
    if (only) {
      const wanted = new Set(only.map(String));
      this.byPiece = new Map(
        [...this.byPiece].map(([piece, places]) => [piece, places.filter((cells) => wanted.has(String(cells)))]),
      );
      this.targets = this.targets.filter((target) => only.some((cells) => cells.includes(target)));
    }
    const barred = { taken: placed.flatMap((piece) => piece.cells), ...prompt.barred };
    this.barred = Object.entries(barred).map(([reason, cells]) => [reason, new Set(cells)]);
  }

  places = (piece: number) => this.byPiece.get(piece) ?? [];

  fits = (piece: number) => this.places(piece).length > 0;

  pieceOn = (cells: number[]) =>
    [...this.byPiece].find(([, places]) => places.some((place) => String(place) === String(cells)))?.[0];

  refusal(cells: number[]): Refusal | undefined {
    const key = String(sorted(cells));
    if (this.legal.has(key))
      return this.only?.every((move) => String(move) !== key) ? { reason: "not_this_lesson", cells: [] } : undefined;
    for (const [reason, barred] of this.barred) {
      const atFault = cells.filter((cell) => barred.has(cell));
      if (atFault.length) return { reason, cells: atFault };
    }
    return { reason: this.prompt.otherwise, cells: [] };
  }
}

/** In a set-up, a piece goes wherever the cells are free. */
export class Anywhere extends Choices {
  constructor(placed: Placed[]) {
    super({ fits: "", otherwise: "" }, placed);
  }

  override fits = () => true;

  override refusal(cells: number[]) {
    const refusal = super.refusal(cells);
    return refusal?.reason ? refusal : undefined;
  }
}
