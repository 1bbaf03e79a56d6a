import { useMemo } from "preact/hooks";
import type { Reach } from "../api/types";
import type { Grid } from "./grid";
import { inset, pathOf } from "./outline";

/** Where in a cell each colour has its dot, in cells. */
export const reachOffset = (colour: number, colours: number) =>
  colours === 2 ? { x: colour ? 1 : -1, y: colour ? 1 : -1 } : { x: colour % 3 ? 1 : -1, y: colour > 1 ? 1 : -1 };

const steps = ["now", "soon", "later"] as const;

/** The space that each colour can still reach: a dot for each, larger the nearer it is, and a tint where only one can go. */
export function ReachOverlay({ grid, reach, colours }: { grid: Grid; reach: Reach[]; colours: string[] }) {
  return useMemo(() => {
    const all = reach.map((own) => new Set(steps.flatMap((step) => own[step] ?? [])));
    const spread = grid.layout.grid === "triangles" ? 0.1 : 0.17;
    return (
      <g class={`reach ${grid.layout.grid}`}>
        {reach.map((own, colour) => {
          const offset = reachOffset(colour, reach.length);
          const alone = [...(all[colour] ?? [])].filter((cell) => all.filter((cells) => cells.has(cell)).length === 1);
          const dot = (cell: number) => {
            const [{ x, y }, by] = [grid.centre(cell), alone.includes(cell) ? 0 : spread];
            return `M${x + by * offset.x} ${y + by * offset.y}h0`;
          };
          return (
            <g key={colour} class={colours[colour]}>
              {!grid.stones && (
                <path class="alone" d={alone.map((cell) => pathOf(inset(grid.tiling.corners(grid.cell(cell)), 0.04))).join("")} />
              )}
              {steps.map((step) => (
                <path key={step} class={step} d={own[step]?.map(dot).join("")} />
              ))}
            </g>
          );
        })}
      </g>
    );
  }, [grid, reach, colours]);
}
