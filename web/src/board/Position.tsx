import { useRef } from "preact/hooks";
import { t } from "../messages";
import type { Grid } from "./grid";
import { ReachOverlay } from "./Reach";
import { Stone } from "./Stone";
import { Surface } from "./Surface";
import { keyOf, lastMoves, moveNumber, type Shown } from "./shown";
import { Tile } from "./Tile";

interface Props extends Shown {
  grid: Grid;
  coordinates?: boolean;
  numbers?: boolean;
}

export const pieceFor = (grid: Grid) => (grid.stones ? Stone : Tile);

/** A board and what lies on it, for the inside of an svg. */
export function Position({ grid, coordinates = false, numbers = false, ...shown }: Props) {
  const { colours, placed, highlight = [], forbidden = {}, suggested, reach } = shown;
  const Piece = pieceFor(grid);
  // Pieces that were there when the board appeared do not land again.
  const settled = useRef(new Set(placed.map(keyOf)));
  const last = lastMoves(shown);
  return (
    <>
      <Surface grid={grid} coordinates={coordinates} />
      {grid.layout.starts?.map(({ cell, colour }) => {
        const { x, y } = grid.centre(cell);
        return <circle key={cell} class={`start ${colours[colour ?? -1] ?? ""}`} cx={x} cy={y} r="0.2" />;
      })}
      {reach && <ReachOverlay grid={grid} reach={reach} colours={colours} />}
      {placed.map((piece) => {
        const number = moveNumber(shown, piece);
        return (
          <Piece
            key={keyOf(piece)}
            tiling={grid.tiling}
            cells={piece.cells.map(grid.cell)}
            colour={colours[piece.colour] ?? ""}
            look={`${last.has(piece) ? "last" : ""} ${settled.current.has(keyOf(piece)) ? "" : "landing"}`}
            number={numbers && number > 0 ? number : undefined}
          />
        );
      })}
      {suggested && (
        <Piece
          tiling={grid.tiling}
          cells={suggested.cells.map(grid.cell)}
          colour={colours[suggested.colour] ?? ""}
          look="suggested"
        />
      )}
      {Object.entries(forbidden).flatMap(([reason, cells]) =>
        cells.map(grid.centre).map(({ x, y }) => (
          <g key={`${x},${y}`} class="forbidden" transform={`translate(${x} ${y})`}>
            <title>{t.refusals[reason]}</title>
            <circle r="0.4" />
            <text>{t.gomoku.marks[reason]}</text>
          </g>
        )),
      )}
      {highlight.map(grid.centre).map(({ x, y }, i) => (
        <circle key={i} class="winning" cx={x} cy={y} r="0.47" style={{ animationDelay: `${i * 90}ms` }} />
      ))}
    </>
  );
}
