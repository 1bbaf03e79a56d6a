import { useMemo } from "preact/hooks";
import type { Layout } from "../api/types";
import { Grid } from "../board/grid";
import { pathOf, trace } from "../board/outline";
import { Position } from "../board/Position";
import { boardBox } from "../board/Surface";
import { boxAround, viewBox } from "../board/tiling";
import { t } from "../messages";
import { illustrate, notes } from "../rules/lessons";
import type { BoardView } from "../views";
import { FlatTable } from "./FlatTable";
import { trayOrder } from "./supply";

/** Lays every piece out in three rows, where each keeps its place as the others leave. */
function arrange(grid: Grid, width = 20): { slots: { piece: number; copy: number; d: string }[]; box: string } {
  const gap = 0.7;
  let [x, y, rowHeight, rows] = [0, 0, 0, 1];
  const slots = trayOrder(grid.layout)
    .flatMap((piece) => Array.from({ length: grid.layout.pieces[piece]?.copies ?? 0 }, (_, copy) => ({ piece, copy })))
    .map((slot) => {
      const { rim } = trace(grid.tiling, grid.shapes[slot.piece] ?? []);
      return { ...slot, rim, box: boxAround(rim) };
    })
    .sort((a, b) => Math.round(b.box.height - a.box.height))
    .map(({ piece, copy, rim, box }) => {
      if (x + box.width > width) [x, y, rowHeight, rows] = [0, y + rowHeight + gap, 0, rows + 1];
      const d = pathOf(rim.map((point) => ({ x: point.x - box.x + x, y: point.y - box.y + y })));
      [x, rowHeight] = [x + box.width + gap, Math.max(rowHeight, box.height)];
      return { piece, copy, d };
    });
  return rows > 3 ? arrange(grid, width + 2) : { slots, box: `0 0 ${width} ${y + rowHeight}` };
}

/** The view of squares, triangles and stones. */
export function flatView(layout: Layout): BoardView {
  const grid = new Grid(layout);
  return {
    cellName: grid.name,
    Table: (props) => <FlatTable {...props} grid={grid} />,
    Picture: (shown) => (
      <svg class="picture" viewBox={useMemo(() => viewBox(boardBox(grid)), [])} aria-hidden="true">
        <Position grid={grid} {...shown} />
      </svg>
    ),
    Rack({ left }) {
      const { slots, box } = useMemo(() => arrange(grid), []);
      const held = slots.filter(({ piece, copy }) => copy < (left[piece] ?? 0));
      return (
        <svg viewBox={box} aria-hidden="true">
          <path class="spent" d={slots.map((slot) => slot.d).join("")} />
          <path d={held.map((slot) => slot.d).join("")} />
        </svg>
      );
    },
    lessons: (variant) => illustrate(layout.grid, variant),
    notes,
    help: grid.stones ? t.stoneHelp : t.tileHelp,
  };
}
