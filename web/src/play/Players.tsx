import { Bot, Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Game, Layout, Options, Placed, Seat } from "../api/types";
import { Chip } from "../board/Mark";
import { Face } from "../cups/Face";
import { t } from "../messages";
import { type Company, colourName, seatName } from "../names";
import { viewOf } from "../views";
import { hasTray, supply } from "./supply";

interface Props {
  layout: Layout;
  company: Company & { options: Options };
  placed: Placed[];
  scores?: number[];
  turn?: Game["to_move"];
  out?: boolean[];
  /** Nobody has a colour yet. */
  undecided?: boolean;
  /** More for a seat's card, such as its clock. */
  extras?(seat: number): ComponentChildren;
}

/** Basic scoring is for those who do not know negative numbers yet. */
export const scoreText = (options: Options, score: number) =>
  options.scoring === "basic" ? t.cellsLeft(-score) : t.signed(score);

export function Players({ layout, company, placed, scores, turn, out = [], undecided, extras }: Props) {
  const { Rack } = viewOf(layout);
  const owned = company.seats.flatMap((seat) => seat.colours);
  const shared = company.colours.map((_, colour) => colour).filter((colour) => !owned.includes(colour));
  const cards: Seat[] = [...company.seats, ...(shared.length ? [{ name: t.shared, colours: shared }] : [])];
  return (
    <ul class={`players of-${cards.length}`} aria-label={t.players}>
      {cards.map(({ name, colours, level, left, open, away, player, style, hints }, i) => {
        const moving = turn && (undecided ? i === turn.seat : colours.includes(turn.colour));
        const state = left ? t.left[left] : away ? t.online.away : turn && colours.every((colour) => out[colour]) && t.out;
        const score = scores?.[i];
        const look = [moving && `moving ${company.colours[turn.colour]}`, open && "vacant", away && "away"]
          .filter(Boolean)
          .join(" ");
        return (
          <li key={i} class={`player ${look}`} aria-current={moving}>
            <span class="who">
              {!undecided && colours.map((colour) => <Chip key={colour} colour={company.colours[colour] ?? ""} />)}
              {style && <Face name={name} style={style} />}
              <bdi>{seatName(company, i) || name}</bdi>
              {player?.rating && <small>{t.rating(player)}</small>}
            </span>
            <span class="detail">
              {extras?.(i)}
              {hints && (
                <span class="level" role="img" aria-label={t.advice.hints(hints)} title={t.advice.hints(hints)}>
                  <Lightbulb />
                  {hints}
                </span>
              )}
              {state ? <span class="state">{state}</span> : level && <Level level={level} />}
            </span>
            {score !== undefined && (
              <b class="score" title={t.score}>
                {scoreText(company.options, score)}
              </b>
            )}
            {hasTray(layout) && (
              <span class="racks">
                {colours.map((colour) => {
                  const [held, name] = [supply(layout, placed, colour), company.colours[colour] ?? ""];
                  const label = t.piecesLeft(
                    colourName(company, colour),
                    held.reduce((sum, copies) => sum + copies),
                  );
                  return (
                    <span key={colour} class={`rack ${name}`} role="img" aria-label={label}>
                      <Rack colour={name} left={held} />
                    </span>
                  );
                })}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Level({ level }: { level: number }) {
  return (
    <span class="level" role="img" aria-label={t.level(level)} title={t.level(level)}>
      <Bot />
      {level}
    </span>
  );
}
