import { ChartSpline, Play, Repeat2, Trophy } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { answer, api, compactById } from "../api/client";
import type { Game } from "../api/types";
import { Chip } from "../board/Mark";
import { t } from "../messages";
import { headline, seatName, winners } from "../names";
import { go } from "../router";
import { Button } from "../ui/controls";
import { useAction } from "../ui/loading";
import { toast } from "../ui/notices";
import { scoreText } from "./Players";

/** How a seat's score adds up, a line for each of its colours. */
function workings(game: Game, seat: number): string[] {
  const { colours = [], left } = game.seats[seat] ?? {};
  const parts = colours.map((colour) => game.scene.colours[colour]?.score ?? []);
  const lines = parts
    .map((list) => list.map(({ name, points }) => t.scorePart(name, points).replaceAll(" ", "\u00a0")).join(" · "))
    .filter(Boolean);
  const rest = (game.scene.scores?.[seat] ?? 0) - parts.flat().reduce((sum, part) => sum + part.points, 0);
  if (rest && colours.length === 1) lines.push(t.withPartner(game.scene.scores?.[seat] ?? 0));
  if (game.scene.highlight && game.result?.places[seat] === 1)
    lines.push(game.scene.foul ? t.gomoku.forbiddenMove : t.fiveInARow);
  return left ? [t.left[left]] : lines;
}

export function Result({ game }: { game: Game }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const run = useAction(toast);
  const rematch = () =>
    run(async () => go(`/games/${(await answer(api.POST("/api/games/{id}/rematch", compactById(game.id)))).id}`));
  const place = (seat: number) => game.result?.places[seat] ?? 0;
  const ranking = (game.result?.places ?? []).map((_, seat) => seat).sort((a, b) => place(a) - place(b));
  return (
    <section class={`result ${game.colours[game.seats[ranking[0] ?? 0]?.colours[0] ?? 0]}`} aria-label={t.result}>
      <h2 ref={heading} tabIndex={-1}>
        {game.result && winners(game).length < game.seats.length && <Trophy />}
        <span>{headline(game)}</span>
      </h2>
      <ol>
        {ranking.map((seat) => {
          const score = game.scene.scores?.[seat];
          const change = game.seats[seat]?.rating_change;
          return (
            <li key={seat} class={place(seat) === 1 ? "first" : ""}>
              <small>{place(seat)}</small>
              <span class="who">
                {game.seats[seat]?.colours.map((colour) => (
                  <Chip key={colour} colour={game.colours[colour] ?? ""} />
                ))}
                <bdi>{seatName(game, seat)}</bdi>
                {change !== undefined && (
                  <small class={`change ${change < 0 ? "down" : ""}`} title={t.profile.ratings}>
                    {t.signed(change)}
                  </small>
                )}
              </span>
              <span class="workings">
                {workings(game, seat).map((line, i) => (
                  <span key={i}>{line}</span>
                ))}
              </span>
              {score !== undefined && <b class="score">{scoreText(game.options, score)}</b>}
            </li>
          );
        })}
      </ol>
      <div class="actions">
        <a class="button" href={`/games/${game.id}/replay`}>
          <Play />
          {t.replay}
        </a>
        {game.move_count > 0 && (
          <a class="button" href={`/games/${game.id}/replay?review`}>
            <ChartSpline />
            {t.review.title}
          </a>
        )}
        {game.match && (
          <a class="button primary" href={`/cups/${game.match.cup}`}>
            <Trophy />
            {t.cups.backToCup}
          </a>
        )}
        {game.actions.includes("rematch") && (
          <Button
            class="primary"
            icon={Repeat2}
            label={game.online?.rematch ? t.online.joinRematch : t.rematch}
            onClick={rematch}
          />
        )}
      </div>
    </section>
  );
}

const confettiColours = ["blue", "yellow", "red", "green", "purple", "orange"];

export function Confetti() {
  const scatter = (i: number, seed: number) => (Math.sin(i * seed) + 1) / 2;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 54 }, (_, i) => (
        <i
          key={i}
          class={confettiColours[i % confettiColours.length]}
          style={{ left: `${100 * scatter(i, 12.9)}%`, animationDelay: `${scatter(i, 7.3)}s`, "--drift": scatter(i, 3.1) - 0.5 }}
        />
      ))}
    </div>
  );
}
