import { ChartSpline, X } from "lucide-preact";
import { Chip } from "../board/Mark";
import { t } from "../messages";
import { coloursName } from "../names";
import { Button } from "../ui/controls";
import { Graph } from "./Graph";
import { costliest, faultOf, type Reviewing } from "./review";
import type { Study } from "./study";

const words = t.review;

export function ReviewPanel({ study, reviewing }: { study: Study; reviewing: Reviewing }) {
  const { review, error, moves } = reviewing;
  if (!review || review.state === "none")
    return (
      <div class="invitation-to">
        <p role="status" class={error ? "error" : ""}>
          {error ?? (review?.total === 0 ? words.noMoves : words.offer)}
        </p>
        {Boolean(review?.total) && <Button class="primary" icon={ChartSpline} label={words.start} onClick={reviewing.start} />}
      </div>
    );
  const tree = study.tree.value;
  const coloursOf = (side: number) => tree.seats[side]?.colours ?? [];
  const here = reviewing.at(study.node.value);
  const fault = faultOf(here?.loss);
  const chances = here?.chances ?? (study.moves.value ? [] : (review.start ?? []));
  const worst = costliest(moves);
  return (
    <>
      <Graph
        review={review}
        colours={tree.seats.map((_, side) => tree.colours[coloursOf(side)[0] ?? 0] ?? "")}
        current={here?.number}
        onChoose={(number) => study.branch(reviewing.nodeOf(number))}
      />
      {review.state === "done" ? (
        <>
          <p class={`verdict ${fault ?? ""}`}>
            {here && fault
              ? words.better(words.faults[fault], t.gomoku.choices[here.best] ?? here.best)
              : words.chances(chances.map((chance, side) => [coloursName(tree, coloursOf(side)), chance]))}
          </p>
          {worst.length === 0 && <p class="note">{words.flawless}</p>}
          <fieldset class="costliest" aria-label={words.costliest}>
            {worst.map(({ number, loss }) => (
              <button
                key={number}
                type="button"
                class={`button ${faultOf(loss)}`}
                aria-pressed={number === here?.number}
                onClick={() => study.branch(reviewing.nodeOf(number))}
              >
                <Chip colour={tree.colours[tree.nodes[reviewing.nodeOf(number)]?.colour ?? 0] ?? ""} />
                {words.move(number)} <b>{words.loss(loss)}</b>
              </button>
            ))}
          </fieldset>
        </>
      ) : (
        <div class="under-way">
          <p>
            {error ?? (review.state === "queued" ? words.queued(review.ahead ?? 0) : words.running(moves.length, review.total))}
          </p>
          <progress max={review.total} value={moves.length} aria-label={words.progress} />
          {review.mine && <Button icon={X} label={t.cancel} onClick={reviewing.cancel} />}
        </div>
      )}
    </>
  );
}
