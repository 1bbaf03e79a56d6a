import type { Placed, Reach } from "../api/types";

/** What the engine adds to a board. */
export interface Advised {
  suggested?: Placed;
  /** One for each colour. */
  reach?: Reach[];
}

/** A position, as much of it as any board draws. */
export interface Shown extends Advised {
  colours: string[];
  placed: Placed[];
  highlight?: number[];
  /** Free cells that a special rule bans, by reason. */
  forbidden?: Record<string, number[]>;
  /** How many pieces have been played. With it, each colour's last move is marked. */
  moves?: number;
}

type Played = Pick<Shown, "colours" | "placed" | "moves">;

/** Not above 0 for a piece that was set up. */
export const moveNumber = ({ placed, moves = 0 }: Played, piece: Placed) => moves - (placed.length - 1 - placed.indexOf(piece));

export function lastMoves(shown: Played): Set<Placed> {
  const latest = shown.colours.flatMap((_, colour) => shown.placed.findLast((piece) => piece.colour === colour) ?? []);
  return new Set(latest.filter((piece) => moveNumber(shown, piece) > 0));
}

export const keyOf = (piece: Placed) => `${piece.colour}:${piece.cells}`;
