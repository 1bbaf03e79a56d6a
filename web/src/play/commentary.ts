import { type Game, type Layout, unpackPlaced } from "../api/types";
import { t } from "../messages";
import { calledIn, colourName, headline, isGathering, seatName } from "../names";
import { supply } from "./supply";

/** What happened between two states of a game: news for everyone to see, and the whole story for screen readers. */
export function commentary(before: Game, after: Game, layout: Layout, cellName: (cell: number) => string) {
  const placed = unpackPlaced(after.scene.placed);
  const news: string[] = [];
  if (after.move_count < before.move_count) news.push(t.takenBack);
  if (before.online?.offer && !after.online?.offer && after.turn === before.turn && !after.over) news.push(t.online.refused);
  for (const [seat, { left, open }] of after.seats.entries()) {
    if (left && !before.seats[seat]?.left) news.push(t.hasLeft[left](seatName(after, seat)));
    if (!open && before.seats[seat]?.open && isGathering(after)) news.push(t.online.joined(seatName(after, seat)));
  }
  for (const [colour, { out }] of after.scene.colours.entries()) {
    if (!out || before.scene.colours[colour]?.out || after.over) continue;
    news.push((supply(layout, placed, colour).some(Boolean) ? t.cannotMove : t.placedAll)(colourName(after, colour)));
  }
  for (const { move } of after.scene.chosen?.slice(before.scene.chosen?.length ?? 0) ?? [])
    news.push(t.gomoku.chose(calledIn(before, before.to_move?.seat ?? 0), move));
  const forbidden = Object.values(after.scene.forbidden ?? {}).flat();
  const bans = forbidden.length && after.to_move?.colour === 0 ? [t.gomoku.forbiddenPoints(forbidden.map(cellName))] : [];
  const landed = placed.slice(before.scene.placed?.length ?? 0);
  const moves = landed.map((piece) => t.played(colourName(after, piece.colour), piece.cells.map(cellName)));
  return { landed, news, spoken: [...moves, ...news.map(t.sentence), headline(after), ...bans].join(" ") };
}
