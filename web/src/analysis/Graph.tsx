import type { Review } from "../api/types";
import { t } from "../messages";
import { faultOf } from "./review";

interface Props {
  review: Review;
  /** Each side's colour. */
  colours: string[];
  current?: number;
  onChoose(number: number): void;
}

/** Each side's winning chances, stacked from the first side up. The slider is its twin for the keyboard. */
export function Graph({ review: { start = [], moves = [], total }, colours, current, onChoose }: Props) {
  const points = [start, ...moves.map(({ chances }) => chances)];
  const x = (number: number) => (100 * number) / total;
  const top = (chances: number[], side: number) =>
    100 * (1 - chances.slice(0, side + 1).reduce((sum, chance) => sum + chance, 0));
  const area = (side: number) => `M0 100${points.map((chances, i) => `L${x(i)} ${top(chances, side)}`).join("")}V100Z`;
  function choose(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (event.buttons === 1) onChoose(Math.min(Math.max(Math.round((total * (event.clientX - left)) / width), 0), total));
  }
  return (
    <div class="chances-graph" role="img" aria-label={t.review.graph} onPointerDown={choose} onPointerMove={choose}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {start.map((_, side) => <path key={side} class={`side ${colours[side]}`} d={area(side)} />).reverse()}
        {start.length === 2 && <path class="even" d="M0 50H100" />}
        {current !== undefined && <path class="now" d={`M${x(current)} 0V100`} />}
      </svg>
      {moves.map(({ number, loss, chances, seat }) => {
        const height = top(chances, Math.min(seat % chances.length, chances.length - 2));
        const style = { left: `${x(number)}%`, top: `${Math.min(Math.max(height, 7), 93)}%` };
        return faultOf(loss) && <i key={number} class={faultOf(loss)} style={style} />;
      })}
    </div>
  );
}
