import { ArrowRight, ChevronLeft, Lightbulb, PartyPopper, Search, SkipForward, Undo2 } from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { answer, api, byId, openStudy } from "../api/client";
import type { Puzzle, PuzzleEntry } from "../api/types";
import { t } from "../messages";
import { Players } from "../play/Players";
import { Confetti } from "../play/Result";
import { Button, IconButton } from "../ui/controls";
import { useAction, useLoad, useTitle, Waiting } from "../ui/loading";
import { toast } from "../ui/notices";
import { viewOf } from "../views";
import { Attempt } from "./attempt";
import { nextAfter } from "./PuzzlesScreen";

const words = t.puzzles;

export function PuzzleScreen({ id }: { id: string }) {
  const loaded = useLoad(() => Promise.all([answer(api.GET("/api/puzzles/{id}", byId(id))), answer(api.GET("/api/puzzles"))]));
  if (!loaded.value) return <Waiting {...loaded} />;
  const [puzzle, all] = loaded.value;
  return <Solving id={id} puzzle={puzzle} set={all.filter(({ variant }) => variant === puzzle.variant)} />;
}

function Solving({ id, puzzle, set }: { id: string; puzzle: Puzzle; set: PuzzleEntry[] }) {
  const { Table } = viewOf(puzzle.layout);
  const attempt = useMemo(() => new Attempt(id, puzzle), [id, puzzle]);
  const run = useAction(toast);
  const heading = useRef<HTMLHeadingElement>(null);
  const [game, verdict, running] = [attempt.game.value, attempt.verdict.value, attempt.running.value];
  const index = set.findIndex((entry) => entry.id === id);
  const next = `/puzzles/${nextAfter(set, index)?.id ?? ""}`;
  useTitle(words.name(index + 1), words.sets[puzzle.variant] ?? "");
  useEffect(() => heading.current?.focus(), [running]);
  const analyse = () => run(() => openStudy({ from: { puzzle: id } }, puzzle.move_count));
  return (
    <main class={`table puzzle ${puzzle.layout.grid}`}>
      <header class="bar">
        <a class="button quiet square" href="/puzzles" aria-label={words.title} title={words.title}>
          <ChevronLeft />
        </a>
        <h1>
          {words.name(index + 1)} <small>{words.grades[(set[index]?.grade ?? 1) - 1]}</small>
        </h1>
        {running && (
          <>
            <IconButton icon={Lightbulb} label={words.answer} onClick={() => run(attempt.reveal)} />
            <a class="button quiet square" href={next} aria-label={words.next} title={words.next}>
              <SkipForward />
            </a>
          </>
        )}
      </header>
      <Players
        layout={puzzle.layout}
        company={game}
        placed={attempt.placed.value}
        scores={game.scene.scores}
        turn={running ? game.to_move : undefined}
      />
      <Table session={attempt} />
      {!running && (
        <section class={`result ${verdict === "solved" ? "green" : "red"}`} aria-label={t.result}>
          <h2 ref={heading} tabIndex={-1}>
            {verdict === "solved" && <PartyPopper />}
            <span>{verdict === "solved" ? words.solved : words.failed}</span>
          </h2>
          {verdict === "solved" ? (
            <div class="actions">
              <Button icon={Search} label={words.analyse} onClick={analyse} />
              <a class="button primary" href={next}>
                {words.next}
                <ArrowRight />
              </a>
              <Confetti />
            </div>
          ) : (
            <>
              <p class="moral">{words.answered}</p>
              <div class="actions">
                <Button icon={Lightbulb} label={words.answer} onClick={() => run(attempt.reveal)} />
                <Button class="primary" icon={Undo2} label={words.tryAgain} onClick={attempt.retry} />
              </div>
            </>
          )}
        </section>
      )}
    </main>
  );
}
