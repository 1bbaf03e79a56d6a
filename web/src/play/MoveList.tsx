import { MessageSquare, Split } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Chip } from "../board/Mark";
import { t } from "../messages";
import type { Session } from "./session";

export interface Entry {
  number: number;
  colour?: string;
  text: string;
  commented?: boolean;
  forks?: boolean;
}

export function MoveList({ entries, current, onChoose }: { entries: Entry[]; current: number; onChoose?(index: number): void }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.children[Math.max(current, 0)]?.scrollIntoView({ block: "nearest" }), [current]);
  const Item = onChoose ? "button" : "span";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ol class="move-list" ref={list} aria-label={t.moveList} tabIndex={0}>
      {entries.map((entry, i) => (
        <li key={i} aria-current={i === current}>
          <Item tabIndex={onChoose && -1} onClick={() => onChoose?.(i)}>
            <small>{entry.number}</small>
            {!t.gomoku.choices[entry.text] && <Chip colour={entry.colour ?? ""} />}
            <span>{t.gomoku.choices[entry.text] ?? entry.text}</span>
            {entry.commented && <MessageSquare />}
            {entry.forks && <Split />}
          </Item>
        </li>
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
