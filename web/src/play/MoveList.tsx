import { MessageSquare, Split } from "lucide-preact";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Chip } from "../board/Mark";
import { t } from "../messages";
import type { Session } from "./session";

export interface Entry {
  number: number;
  colour?: string;
  text: string;
  commented?: boolean;
  fault?: keyof typeof t.review.faults;
  /** The moves that could stand in its place. */
  variations?: { text: string; choose(): void }[];
}

export function MoveList({ entries, current, onChoose }: { entries: Entry[]; current: number; onChoose?(index: number): void }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    // The list changes its height with the panel above it. An observer also reports once at the start.
    const resizing = new ResizeObserver(() => {
      const shown = element.querySelector("[aria-current=true]") ?? element.firstElementChild;
      for (const row of [element.querySelector("[aria-current=true] + .variations"), shown])
        row?.scrollIntoView({ block: "nearest" });
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, [current, entries.length]);
  const Item = onChoose ? "button" : "span";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ol class="move-list" ref={list} aria-label={t.moveList} tabIndex={0}>
      {entries.map((entry, i) => (
        <Fragment key={i}>
          <li aria-current={i === current}>
            <Item tabIndex={onChoose && -1} onClick={() => onChoose?.(i)}>
              <small>{entry.number}</small>
              {entry.colour && !t.gomoku.choices[entry.text] && <Chip colour={entry.colour} />}
              <span>{t.gomoku.choices[entry.text] ?? entry.text}</span>
              {entry.commented && <MessageSquare />}
              {entry.fault && (
                <b class={`fault ${entry.fault}`} title={t.review.faults[entry.fault]}>
                  {t.review.marks[entry.fault]}
                </b>
              )}
            </Item>
          </li>
          {Boolean(entry.variations?.length) && (
            <li class="variations">
              {entry.variations?.map(({ text, choose }, i) => (
                <button key={i} type="button" onClick={choose}>
                  <Split />
                  <span>{t.gomoku.choices[text] ?? text}</span>
                </button>
              ))}
            </li>
          )}
        </Fragment>
      ))}
    </ol>
  );
}

/** The moves of a game in progress. */
export function History({ session }: { session: Session }) {
  const [placed, moves] = [session.placed.value, session.moves.value];
  const { colours, scene } = session.game.value;
  const setUp = Math.max(0, placed.length - moves);
  const entries = placed
    .slice(setUp)
    .flatMap((piece, i) => [
      { colour: colours[piece.colour] ?? "", text: piece.cells.map(session.cellName).join() },
      ...(scene.chosen ?? []).filter(({ after }) => after === setUp + i + 1).map(({ move }) => ({ text: move })),
    ])
    .map((entry, i) => ({ ...entry, number: i + 1 }));
  return (
    <section class="story">
      {scene.stage && <p class="note">{t.gomoku.stageHelp[scene.stage]}</p>}
      <MoveList entries={entries} current={entries.length - 1} />
    </section>
  );
}
