import { type ReadonlySignal, untracked, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Grid } from "../board/grid";
import { Tile } from "../board/Tile";
import { boxAround, viewBox } from "../board/tiling";
import { t } from "../messages";
import { colourName } from "../names";
import { keepFocus } from "../ui/controls";
import type { Session } from "./session";
import { trayOrder } from "./supply";

interface Props {
  session: Session;
  held?: number;
  picture(piece: number, colour: string): ComponentChildren;
  onPress(piece: number, event: PointerEvent): void;
  /** For the keyboard and for assistive technology, which click without a pointer. */
  onChoose(piece: number): void;
}

interface AnyHand {
  piece: ReadonlySignal<number | undefined>;
  putBack(): void;
  hold(piece: number, cells: number[]): void;
}

/** Fills the hand with a hint, and empties it when the tray changes colour or goes, or its piece has been played from another tab. */
export function useHandInStep(session: Session, hand: AnyHand, bare?: boolean) {
  useEffect(() => (bare ? hand.putBack() : undefined), [bare]);
  useSignalEffect(() => {
    void session.colour.value;
    untracked(() => hand.putBack());
  });
  useSignalEffect(() => {
    if (session.supply.value[hand.piece.peek() ?? -1] === 0) untracked(() => hand.putBack());
  });
  const offered = session.offered.value;
  useEffect(() => offered && hand.hold(offered.piece, offered.cells), [offered]);
}

export function Tray({ session, held, picture, onPress, onChoose }: Props) {
  const { layout, game, supply, choices } = session;
  const colour = session.colour.value ?? 0;
  const name = game.value.colours[colour] ?? "";
  const pieces = trayOrder(layout);
  const columns = Object.fromEntries([2, 3, 5].map((rows) => [`--in-${rows}-rows`, Math.ceil(pieces.length / rows)]));
  return (
    <section class={`tray ${name}`} style={columns} aria-label={t.tray(colourName(game.value, colour))}>
      {pieces.map((piece, i) => {
        const left = supply.value[piece] ?? 0;
        const fits = choices.value?.fits(piece) ?? true;
        if (!left) {
          return (
            <span key={piece} class="slot spent">
              {picture(piece, name)}
            </span>
          );
        }
        return (
          <button
            key={piece}
            type="button"
            class={`slot ${fits ? "" : "stuck"}`}
            aria-label={t.piece(i + 1, layout.pieces[piece]?.cells.length ?? 0, left, fits)}
            aria-pressed={piece === held}
            onMouseDown={keepFocus}
            onPointerDown={(event) => event.button === 0 && onPress(piece, event)}
            onClick={(event) => event.detail === 0 && onChoose(piece)}
          >
            {picture(piece, name)}
            {left > 1 && <small>{t.copies(left)}</small>}
          </button>
        );
      })}
    </section>
  );
}

/** Pieces are drawn at one scale, except that the very longest shrink a little to fit. */
export function TrayTile({ grid, piece, colour }: { grid: Grid; piece: number; colour: string }) {
  const cells = grid.shapes[piece] ?? [];
  const own = boxAround(cells.flatMap(grid.tiling.corners));
  const [width, height] = [Math.max(own.width + 0.2, 4.3), Math.max(own.height + 0.2, 3.3)];
  return (
    <svg
      viewBox={viewBox({ x: own.x + (own.width - width) / 2, y: own.y + (own.height - height) / 2, width, height })}
      aria-hidden="true"
    >
      <Tile tiling={grid.tiling} cells={cells} colour={colour} />
    </svg>
  );
}
