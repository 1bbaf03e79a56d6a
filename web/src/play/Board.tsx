import type { RefObject } from "preact";
import { Position, pieceFor } from "../board/Position";
import { centreOf, viewBox } from "../board/tiling";
import type { Viewport } from "../board/viewport";
import { t } from "../messages";
import { settings } from "../settings";
import type { Hand } from "./hand";
import type { Session } from "./session";

interface Props {
  session: Session;
  hand: Hand;
  viewport: Viewport;
  bare?: boolean;
  element: RefObject<SVGSVGElement | null>;
}

/** The board in play. The piece in hand has a layer of its own, so that moving it repaints little. */
export function Board({ session, hand, viewport, bare, element }: Props) {
  const game = session.game.value;
  const box = viewBox(viewport.box);
  return (
    <>
      <svg ref={element} viewBox={box} aria-hidden="true">
        <Position
          grid={hand.grid}
          {...session.advised.value}
          colours={game.colours}
          placed={session.placed.value}
          highlight={game.scene.highlight}
          forbidden={game.scene.forbidden}
          moves={session.moves.value}
          coordinates={settings.coordinates.value}
          numbers={settings.numbers.value}
        />
      </svg>
      <svg class="overlay" viewBox={box} role="img" aria-label={t.board}>
        {(!bare || hand.grid.stones) && <Overlay session={session} hand={hand} />}
      </svg>
    </>
  );
}

function Overlay({ session, hand }: Pick<Props, "session" | "hand">) {
  const { grid } = hand;
  const Piece = pieceFor(grid);
  const colour = session.game.value.colours[session.colour.value ?? -1];
  if (!colour) return null;
  const [cells, refusal] = [hand.cells.value, hand.refusal.value];
  const dots = (numbers: number[], shape: string) =>
    numbers
      .map(grid.centre)
      .map(({ x, y }) => `M${x} ${y}${shape}`)
      .join("");
  const cursor = centreOf(
    grid.tiling,
    grid.tiling.cellAround(cells[0] === undefined ? hand.grip.value.at : grid.centre(cells[0])),
  );
  return (
    <g class={colour}>
      {session.choices.value?.only?.[0]?.map(grid.centre).map(({ x, y }) => (
        <circle key={`${x},${y}`} class="guide" cx={x} cy={y} r="0.34" />
      ))}
      {session.threat.value?.cells.map(grid.centre).map(({ x, y }) => (
        <circle key={`${x},${y}`} class="threat" cx={x} cy={y} r="0.36" />
      ))}
      <path
        class={`targets ${refusal?.cells.length === 0 ? "wanted" : ""}`}
        d={dots(session.choices.value?.targets ?? [], "h0")}
      />
      {cells.length > 0 && !(grid.stones && refusal) && (
        <Piece
          tiling={grid.tiling}
          cells={cells.map(grid.cell)}
          colour={colour}
          look={`ghost ${refusal ? "refused" : "fitting"}`}
        />
      )}
      {grid.stones ? (
        <path
          class={`cursor ${cells.length ? "" : "resting"}`}
          d={`M${cursor.x - 0.55} ${cursor.y - 0.25}v-.3h.3m.5 0h.3v.3m0 .5v.3h-.3m-.5 0h-.3v-.3`}
        />
      ) : (
        ["halo", "cross"].map((look) => (
          <path key={look} class={look} d={dots(refusal?.cells ?? [], "m-.17 -.17l.34 .34m0 -.34l-.34 .34")} />
        ))
      )}
    </g>
  );
}
