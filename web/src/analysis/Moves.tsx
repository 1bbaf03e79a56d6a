import { t } from "../messages";
import { MoveList } from "../play/MoveList";
import { faultOf, type Reviewing } from "./review";
import type { Study } from "./study";

/** The line being followed, with the variations that leave it. */
export function Moves({ study, reviewing }: { study: Study; reviewing: Reviewing }) {
  const [{ nodes, colours }, walk] = [study.tree.value, study.walk.value];
  const { comment } = study.here.value;
  const steps = study.line.value.flatMap((node, step) =>
    step && (nodes[node]?.move || walk.alternatives(node).length > 1) ? [{ node, step }] : [],
  );
  const textOf = (node: number) => nodes[node]?.move ?? t.setUpStep;
  let number = 0;
  return (
    <>
      {comment && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <p class="comment" tabIndex={0}>
          {comment}
        </p>
      )}
      <MoveList
        entries={steps.map(({ node }) => ({
          number: nodes[node]?.move ? ++number : number + 1,
          colour: colours[nodes[node]?.colour ?? -1],
          text: textOf(node),
          commented: Boolean(nodes[node]?.comment),
          fault: faultOf(reviewing.at(node)?.loss),
          variations: walk
            .alternatives(node)
            .filter((other) => other !== node)
            .map((other) => ({ text: textOf(other), choose: () => study.branch(other) })),
        }))}
        current={steps.findLastIndex(({ step }) => step <= study.step.value)}
        onChoose={(i) => study.goTo(steps[i]?.step ?? 0)}
      />
    </>
  );
}
