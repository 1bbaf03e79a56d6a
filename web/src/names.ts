import type { Game, Options, Seat } from "./api/types";
import { t } from "./messages";

/** What naming needs, which a game and a record both have. */
export interface Company {
  colours: string[];
  seats: Seat[];
  options?: Options;
}

export const colourName = ({ colours }: Pick<Company, "colours">, colour: number) => t.colours[colours[colour] ?? ""] ?? "";

export const coloursName = (company: Pick<Company, "colours">, colours: number[]) =>
  colours.map((colour) => colourName(company, colour)).join(" & ");

const isOnly = ({ seats }: Company, index: number, like: (seat: Seat) => unknown) =>
  seats.every((seat, i) => Boolean(like(seat)) === (i === index));

export function seatName(company: Company, index: number): string {
  const seat = company.seats[index];
  if (!seat) return "";
  if (seat.name) return seat.name;
  if (seat.open) return t.online.openSeat;
  if (seat.deleted) return t.online.deleted;
  if (isOnly(company, index, (other) => other.mine)) return t.you;
  if (isOnly(company, index, (other) => other.level)) return t.computer;
  // With swap2 a colour does not say who is meant.
  return seat.colours.length === 1 && company.options?.opening !== "swap2"
    ? coloursName(company, seat.colours)
    : t.player(index + 1);
}

/** A record has only a name for the computer, which is too long for a card. */
export function recordedSeat(seat: Seat): Seat {
  const level = /^Cornerstone level (\d)$/.exec(seat.name)?.[1];
  return { ...seat, mine: false, ...(level && { name: "", level: Number(level) }) };
}

export const winners = (game: Game) => game.seats.flatMap((_, seat) => (game.result?.places[seat] === 1 ? [seat] : []));

export const isGathering = (game: Game) => !game.over && game.seats.some((seat) => seat.open);

export const calledIn = (game: Game, seat: number) =>
  game.online && isOnly(game, seat, (other) => other.mine) ? t.you : seatName(game, seat);

/** Whose turn it is, or who has won. */
export function headline(game: Game): string {
  const called = (seat: number) => calledIn(game, seat);
  if (isGathering(game)) return t.online.gathering;
  if (!game.to_move) {
    const names = winners(game).map(called);
    if (!game.result) return t.online.aborted;
    if (names.length === game.seats.length) return t.draw;
    return names.length === 1 ? t.wins(names[0] ?? "") : t.winTogether(names);
  }
  const { seat, colour } = game.to_move;
  const mover = game.seats[seat];
  if (mover?.left) return t.thinking(colourName(game, colour));
  const text = (mover?.level ? t.thinking : t.turn)(called(seat));
  const stage = game.scene.stage;
  if (stage === "choosing" || stage === "deciding") return text;
  return mover?.colours.length === 1 && mover.colours[0] === colour && game.options.opening !== "swap2"
    ? text
    : t.withColour(text, colourName(game, colour));
}
