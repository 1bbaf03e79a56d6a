import type { Layout } from "../api/types";
import { readMoves } from "../board/diagram";
import { blankLayout } from "../board/grid";
import type { Ruleset } from "../views";

interface Lesson {
  id: string;
  moves: string;
  allowed?: boolean;
  /** Cells to ring. */
  ring?: string;
}

const squares: Lesson[] = [
  { id: "start", moves: "0=a6,b6,b5,c5", ring: "a6", allowed: true },
  { id: "corner", moves: "0=a6,b6,b5,c5 0=d4,e4,d3,d2", allowed: true },
  { id: "side", moves: "0=a6,b6,b5,c5 0=c4,d4,c3,c2", ring: "c4", allowed: false },
  { id: "others", moves: "0=a6,b6,b5,c5 1=f1,e1,e2,e3 1=c4,c3,b3 0=d4,e4,d3,d2", allowed: true },
];

const triangles: Lesson[] = [
  { id: "start", moves: "0=d5,e5,f5,f4", ring: "e5", allowed: true },
  { id: "corner", moves: "0=b4,c4,d4,d5 0=f4,g4,g3,h3", allowed: true },
  { id: "side", moves: "0=b4,c4,d4,d5 0=e4,f4,g4,g3", ring: "e4", allowed: false },
  { id: "tipToSide", moves: "0=d5,e5,f5,g5,h5 0=e4,d3,e3,f3", allowed: true },
];

const turns = { id: "turns", moves: "d4 e5 c5" };
const five = { id: "five", moves: "d4 d5 c3 e4 e5 c4 b2 f3 f6", ring: "b2,c3,d4,e5,f6" };
const block = { id: "block", moves: "c4 c5 d4 d3 e4 f4", ring: "f4" };
const six = { moves: "a4 b5 b4 c3 c4 e5 e4 f2 f4 d6 d4", ring: "d4" };
const points: Lesson[] = [turns, five, block];

const byVariant: Record<string, Lesson[]> = {
  gomoku_standard: [turns, { ...five, id: "exactlyFive" }, { ...six, id: "six" }, block],
  renju: [
    { ...five, id: "renjuFive" },
    { id: "doubleThree", moves: "c3 b6 d3 g2 e4 c5 e5 b1 e3", ring: "e3", allowed: false },
    { id: "doubleFour", moves: "b3 a3 c3 e7 d3 c5 e4 g2 e5 b6 e6 c1 e3", ring: "e3", allowed: false },
    { ...six, id: "overline", allowed: false },
  ],
};

const byGrid: Record<string, { lessons: Lesson[]; size: number }> = {
  squares: { lessons: squares, size: 6 },
  triangles: { lessons: triangles, size: 3 },
  points: { lessons: points, size: 7 },
};

export function illustrate(grid: Layout["grid"], variant: string) {
  const { lessons = [], size = 0 } = byGrid[grid] ?? {};
  const layout = blankLayout(grid, size);
  return (byVariant[variant] ?? lessons).map(({ id, moves, allowed, ring }) => ({
    id,
    allowed,
    layout,
    placed: readMoves(layout, moves, 2),
    highlight: ring ? readMoves(layout, ring, 1)[0]?.cells : [],
  }));
}

export function notes({ variant, options, layout, colours, seats }: Ruleset): string[] {
  if (layout.grid === "points")
    return [variant === "renju" ? "renju" : "fullBoard", ...(options.opening === "swap2" ? ["swap2"] : [])];
  const list = ["end", variant === "junior" ? "basic" : (options.scoring ?? "standard")];
  if (seats.some((seat) => seat.colours.length > 1) || options.teams === "yes") list.push("twoColours");
  if (seats.flatMap((seat) => seat.colours).length < colours.length) list.push("sharedColour");
  return list;
}
