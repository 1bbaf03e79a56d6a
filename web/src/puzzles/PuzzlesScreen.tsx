import { ArrowRight, Check, ChevronDown, X } from "lucide-preact";
import { answer, api } from "../api/client";
import type { PuzzleEntry } from "../api/types";
import { Cover } from "../home/Cover";
import { t } from "../messages";
import { useLoad, Waiting } from "../ui/loading";
import { Page } from "../ui/Page";

const words = t.puzzles;

/** The first puzzle after an index that is not solved yet, going round. */
export const nextAfter = (set: PuzzleEntry[], index: number) =>
  [...set.slice(index + 1), ...set.slice(0, Math.max(index, 0))].find(({ solved }) => !solved);

/** One above the other, an open grade would push the second set off the screen. */
const sideBySide = matchMedia("(min-width: 920px)");

const countSolved = (entries: PuzzleEntry[]) => entries.filter(({ solved }) => solved).length;

export function PuzzlesScreen() {
  const loaded = useLoad(() => answer(api.GET("/api/puzzles")));
  if (!loaded.value) return <Waiting {...loaded} />;
  const all = loaded.value;
  return (
    <Page title={words.title}>
      <div class="puzzle-sets">
        {Object.keys(words.sets).map((name) => (
          <PuzzleSet key={name} name={name} set={all.filter(({ variant }) => variant === name)} />
        ))}
      </div>
    </Page>
  );
}

function PuzzleSet({ name, set }: { name: string; set: PuzzleEntry[] }) {
  // It carries on from the hardest one solved, so that a strong player can skip the easy ones.
  const next = nextAfter(
    set,
    set.findLastIndex(({ solved }) => solved),
  );
  return (
    <section class="card puzzle-set" aria-label={words.sets[name]}>
      <div class="about">
        <Cover id={name} />
        <h2>{words.sets[name]}</h2>
        <p class="note">{words.blurbs[name]}</p>
        {next && (
          <a class="button primary" href={`/puzzles/${next.id}`}>
            {words.next}
            <ArrowRight />
          </a>
        )}
      </div>
      {words.grades.map((title, i) => {
        const entries = set.filter(({ grade }) => grade === i + 1);
        return (
          <details key={title} open={sideBySide.matches && next?.grade === i + 1}>
            <summary>
              <b>{title}</b>
              <progress max={entries.length} value={countSolved(entries)} aria-hidden="true" />
              <small>{words.solvedOf(countSolved(entries), entries.length)}</small>
              <ChevronDown />
            </summary>
            <ol>
              {entries.map((entry) => {
                const [number, { id, solved, missed }] = [set.indexOf(entry) + 1, entry];
                return (
                  <li key={id}>
                    <a
                      class={`button square ${solved ? "solved" : ""} ${missed ? "missed" : ""}`}
                      href={`/puzzles/${id}`}
                      aria-label={words.entry(number, solved, missed)}
                    >
                      {solved ? <Check /> : missed ? <X /> : number}
                    </a>
                  </li>
                );
              })}
            </ol>
          </details>
        );
      })}
    </section>
  );
}
