import type { Layout } from "../api/types";
import { readMoves } from "../board/diagram";
import { boxAround, viewBox } from "../board/tiling";
import { t } from "../messages";
import { trayOrder } from "../play/supply";
import type { BoardView } from "../views";
import { Building } from "./building";
import { Cubes, cornersOf, Sketch } from "./Sketch";
import { StackTable } from "./StackTable";
import "./stack.css";

export const buildingLayout = (...rows: string[]): Layout => ({
  grid: "cubes",
  width: rows[0]?.length ?? 0,
  height: rows.length,
  rows,
  pieces: [],
});

const lessons = [
  { id: "firstPiece", moves: "0=a2:1,a3:1,b3:1 1=b1:1,b2:1,b2:2", allowed: true },
  { id: "face", moves: "0=a2:1,a3:1,b3:1 1=b1:1,b2:1 0=a2:2,b2:2,a2:3", allowed: true },
  { id: "overhang", moves: "0=a1:1,a2:1,a3:1 0=a1:2,b1:2,c1:2", allowed: false },
  { id: "onTop", moves: "0=a1:1,a2:1,a3:1,b3:1 1=b1:1,b2:1,c1:1 0=a3:2,b3:2,b2:2 1=b1:2,a1:2" },
];

export function stackView(layout: Layout): BoardView {
  const building = new Building(layout);
  const small = buildingLayout("333", "333", "333");
  // The rack has two rows of six.
  const slots = trayOrder(layout).map((piece, i) => {
    const own = boxAround(cornersOf(building.shapes[piece] ?? []));
    return { piece, x: 4.3 * (i % 6) + 2.15 - own.x - own.width / 2, y: 3.2 * Math.floor(i / 6) + 1.6 - own.y - own.height / 2 };
  });
  return {
    cellName: (number) => building.cubeName(building.cube(number)),
    Table: (props) => <StackTable {...props} building={building} />,
    Picture: (shown) => <Sketch building={building} {...shown} />,
    Rack: ({ left, colour }) => (
      <svg viewBox={viewBox({ x: 0, y: 0, width: 25.8, height: 6.4 })} aria-hidden="true">
        {slots.map(({ piece, x, y }) => (
          <g key={piece} transform={`translate(${x} ${y})`} opacity={left[piece] ? 1 : 0.1}>
            <Cubes cubes={(building.shapes[piece] ?? []).map((cube) => ({ ...cube, colour }))} />
          </g>
        ))}
      </svg>
    ),
    lessons: () => lessons.map(({ id, allowed, moves }) => ({ id, allowed, layout: small, placed: readMoves(small, moves, 2) })),
    notes: ({ options, colours, seats }) => [
      "out",
      options.scoring === "basic" ? "basicCubes" : "fromAbove",
      ...(colours.length > seats.length || options.teams === "yes" ? ["betterColour"] : []),
    ],
    help: t.stack.help,
  };
}
