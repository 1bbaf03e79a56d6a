import { Grip, ListPlus } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { answer, api, explain } from "../api/client";
import type { Advice } from "../api/types";
import { Chip } from "../board/Mark";
import { t } from "../messages";
import { coloursName } from "../names";
import type { Session } from "../play/session";
import { settings } from "../settings";
import { Button } from "../ui/controls";
import type { Study } from "./study";

const words = t.analysis;

/** Stepping through a game should not set the engine on every position on the way. */
const settleTime = 200;

function useAdvice(study: Study) {
  const query = study.origin.value;
  const known = useMemo(() => new Map<number, Advice>(), [study.tree.value]);
  const [failed, setFailed] = useState<{ query: unknown; error?: string }>();
  useEffect(() => {
    if (known.has(query.node)) return;
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      try {
        known.set(query.node, await answer(api.POST("/api/position/analysis", { params: { query }, signal: asking.signal })));
        setFailed({ query });
      } catch (error) {
        if (!asking.signal.aborted) setFailed({ query, error: explain(error) });
      }
    }, settleTime);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [query, known]);
  return { advice: known.get(query.node), error: failed?.query === query ? failed.error : undefined };
}

export function EnginePanel({ study, session }: { study: Study; session: Session }) {
  const { advice, error } = useAdvice(study);
  const [pointed, setPointed] = useState(0);
  const game = session.game.value;
  const { seat = 0, colour = 0 } = game.to_move ?? {};
  const lines = (game.to_move ? (advice?.lines ?? []) : []).map((line) => ({
    ...line,
    chance: line.chances[seat % line.chances.length] ?? 0,
  }));
  const [shown, reach] = [lines[pointed]?.move, settings.reach.value ? advice?.reach : undefined];
  useEffect(() => setPointed(0), [advice]);
  useEffect(() => {
    session.advise(shown, colour, reach);
    return () => session.advise();
  }, [session, shown, colour, reach]);

  const side = coloursName(game, game.seats[seat]?.colours ?? []);
  const add = lines.map(({ move, chance, proved }, i) => ({ move, comment: words.lineComment(i + 1, side, chance, proved) }));
  return (
    <>
      <fieldset class="best-moves" aria-label={words.bestMoves}>
        {lines.map(({ move, chance, proved }, i) => (
          <button
            key={move}
            type="button"
            class={`button ${i === pointed ? "pointed" : ""}`}
            onPointerEnter={(event) => event.pointerType === "mouse" && setPointed(i)}
            onKeyUp={() => setPointed(i)}
            // A finger cannot point, so its first tap shows the move and its second plays it.
            onClick={() => (i === pointed ? study.play(move) : setPointed(i))}
          >
            <b>
              <Chip colour={game.colours[colour] ?? ""} />
              {words.chance(chance, proved)}
            </b>
            <span>{t.gomoku.choices[move] ?? move}</span>
          </button>
        ))}
        {lines.length === 0 && (
          <p role="status" class={error ? "error" : "note"}>
            {error ?? (study.here.value.over ? words.over : words.thinking)}
          </p>
        )}
      </fieldset>
      <div class="actions">
        <Button
          icon={Grip}
          label={t.advice.reach}
          aria-pressed={settings.reach.value}
          onClick={() => {
            settings.reach.value = !settings.reach.value;
          }}
        />
        <Button icon={ListPlus} label={words.saveLines} disabled={!lines.length} onClick={() => study.change({ add }, true)} />
      </div>
    </>
  );
}
