import { Chip } from "../board/Mark";
import { lastMoves, moveNumber } from "../board/shown";
import type { Cell } from "../board/tiling";
import { t } from "../messages";
import { colourName } from "../names";
import { settings } from "../settings";
import { keepFocus } from "../ui/controls";
import { type Building, sameColumn } from "./building";
import type { Model, Pointing } from "./model";

interface Props {
  building: Building;
  model: Model;
  pointing?: Pointing;
  /** It is there for screen readers even while the toy is shown. */
  unseen: boolean;
}

/** The building from above, with each column's height. */
export function Plan({ building, model, pointing, unseen }: Props) {
  const { width, height } = building.layout;
  const last = lastMoves(model);
  function square(column: Cell) {
    const [top, level, limit] = [model.skyline.top(column), model.skyline.height(column), building.limit(column)];
    const here = (cubes: Cell[] = []) => cubes.filter((cube) => sameColumn(cube, column)).length;
    const [added, target] = [here(model.ghost?.cubes), here(model.targets) > 0];
    const looks = [
      top ? `built ${model.colours[top.colour]}` : "",
      top && last.has(top) ? "last" : "",
      level === limit ? "full" : "",
      model.cursor && sameColumn(model.cursor, column) ? "aimed" : "",
    ];
    const number = top && settings.numbers.value ? moveNumber(model, top) : 0;
    return (
      <button
        type="button"
        tabIndex={-1}
        class={`column ${looks.join(" ")}`}
        onMouseDown={keepFocus}
        onPointerMove={(event) => event.pointerType === "mouse" && pointing?.hover(column)}
        onPointerUp={(event) => event.button === 0 && pointing?.choose(column, event.pointerType === "mouse")}
        onClick={(event) => event.detail === 0 && pointing?.choose(column, false)}
      >
        <span class="unseen">
          {t.stack.column(building.columnName(column), top && colourName(model, top.colour), level, limit, target)}
        </span>
        <span class="height" aria-hidden="true" data-level={level} data-limit={limit} />
        {top && <Chip colour={model.colours[top.colour] ?? ""} />}
        {(number > 0 || settings.coordinates.value) && (
          <i aria-hidden="true" data-note={number > 0 ? `#${number}` : building.columnName(column)} />
        )}
        {target && <span class={`target ${model.mover}`} />}
        {model.reach && (
          <span class="reached">
            {model.reach.map((cubes, colour) => here(cubes) > 0 && <span key={colour} class={model.colours[colour]} />)}
          </span>
        )}
        {added > 0 && (
          <span
            class={`landing-here ${model.mover} ${model.ghost?.fits ? "" : "refused"}`}
            aria-hidden="true"
            data-added={here(model.ghost?.faults) ? "✕" : `+${added}`}
          />
        )}
      </button>
    );
  }
  return (
    <div class={unseen ? "unseen" : "plan-area"}>
      <table class="plan" aria-label={t.stack.views.plan} style={{ "--across": width, "--down": height }}>
        <tbody>
          {Array.from({ length: height }, (_, row) => (
            <tr key={row}>
              {Array.from({ length: width }, (_, x) => ({ x, y: height - 1 - row })).map((column) => (
                <td key={column.x}>{building.limit(column) > 0 && square(column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
