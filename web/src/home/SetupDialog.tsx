import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { createGame } from "../api/client";
import type { NewGame, Room, Variant } from "../api/types";
import { Chip } from "../board/Mark";
import { boardOf, type Shelf } from "../games";
import { t } from "../messages";
import { coloursName } from "../names";
import { go } from "../router";
import { Choice } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import {
  clocks,
  lastPlan,
  optionsOf,
  type Plan,
  type Player,
  personByLink,
  personHere,
  planRequest,
  remember,
  seatedIn,
  seatingOf,
} from "./plan";

export const startGame = async (request: NewGame) => go(`/games/${(await createGame(request)).id}`);

interface Props {
  shelf: Shelf;
  variants: Variant[];
  /** With a room, the table is listed there for others to join. */
  room?: Room;
  onClose(): void;
}

export function SetupDialog({ shelf, variants, room, onClose }: Props) {
  const [plan, setPlan] = useState<Plan>(() => ({ clock: 3, rated: true, ...lastPlan(shelf) }));
  const board = boardOf(plan.variant);
  const boards = shelf.byRule ? [] : [...new Set(shelf.variants.map(boardOf))];
  const forms = variants
    .filter(({ name }) => (shelf.byRule ? name === plan.variant : shelf.variants.includes(name) && boardOf(name) === board))
    .sort((a, b) => a.seats.length - b.seats.length || a.colours.length - b.colours.length);
  const formLabel = ({ seats, colours }: Variant) =>
    forms.some((other) => other.seats.length === seats.length && other.colours.length < colours.length)
      ? t.twoColoursEach
      : String(seats.length);
  const variant = forms.find(({ name }) => name === plan.variant);
  if (!variant) return null;
  const options = optionsOf(plan, variant);
  const start = () => {
    remember(shelf, plan);
    return startGame(planRequest(plan, variant, room));
  };
  return (
    <StartDialog title={t.setUpGame(t.games[shelf.id] ?? "")} onStart={start} onClose={onClose}>
      {shelf.byRule && <RuleChoice shelf={shelf} value={plan.variant} onChange={(name) => setPlan({ ...plan, variant: name })} />}
      {boards.length > 1 && (
        <Choice
          label={t.building}
          options={boards.map((name) => [name, t.boards[name] ?? name])}
          value={board}
          onChange={(name) => setPlan({ ...plan, variant: plan.variant.replace(board, name) })}
        />
      )}
      {forms.length > 1 && (
        <Choice
          label={t.players}
          options={forms.map((form) => [form.name, formLabel(form)])}
          value={variant.name}
          onChange={(name) => setPlan({ ...plan, variant: name })}
        />
      )}
      {!room && (
        <SeatFields
          byLink
          colours={variant.colours}
          seating={seatingOf(plan, variant)}
          players={plan.players}
          onChange={(players) => setPlan({ ...plan, players })}
        />
      )}
      {(room || seatedIn(plan, variant).some(({ level }) => level === personByLink)) && (
        <label class="field">
          <span>{t.online.clockLabel}</span>
          <select value={plan.clock} onChange={(event) => setPlan({ ...plan, clock: Number(event.currentTarget.value) })}>
            {clocks.map((clock, i) => (
              <option key={i} value={i}>
                {t.online.clock(clock)}
              </option>
            ))}
          </select>
        </label>
      )}
      {room?.may_play_rated && (
        <Choice
          label={t.online.stakes}
          options={[true, false].map((rated) => [rated, t.online.rated(rated)])}
          value={plan.rated}
          onChange={(rated) => setPlan({ ...plan, rated })}
        />
      )}
      {variant.options?.map(({ name, values }) => (
        <Choice
          key={name}
          label={t.options[name] ?? name}
          options={values.map((value) => [value, t.optionValues[value] ?? value])}
          value={options[name] ?? ""}
          onChange={(value) => setPlan({ ...plan, options: { ...plan.options, [name]: value } })}
        />
      ))}
    </StartDialog>
  );
}

export function RuleChoice({ shelf, value, onChange }: { shelf: Shelf; value: string; onChange(variant: string): void }) {
  return (
    <>
      <Choice
        label={t.gomoku.rule}
        options={shelf.variants.map((name) => [name, t.gomoku.ruleNames[name] ?? name])}
        value={value}
        onChange={onChange}
      />
      <p class="note">{t.gomoku.ruleBlurbs[value]}</p>
    </>
  );
}

interface StartProps {
  title: string;
  onStart(): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

export function StartDialog({ title, onStart, onClose, children }: StartProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={t.start} onSubmit={onStart}>
        {children}
      </Form>
    </Dialog>
  );
}

interface SeatProps {
  colours: string[];
  seating: number[][];
  players: Player[];
  /** Offers seats for people on other devices. */
  byLink?: boolean;
  onChange(players: Player[]): void;
}

export const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A row for each seat, in playing order. Choosing another's colour changes places with them. */
export function SeatFields({ colours, seating, players, byLink, onChange }: SeatProps) {
  const at = (seat: number) => players[seat] ?? { name: "", level: 0 };
  const edit = (seat: number, change: Partial<Player>) => onChange(players.with(seat, { ...at(seat), ...change }));
  return (
    <ol class="seats">
      {seating.map((own, seat) => (
        <li key={seat}>
          <span class="swatch">
            {own.map((colour) => (
              <Chip key={colour} colour={colours[colour] ?? ""} />
            ))}
            <select
              aria-label={t.seatColour(seat + 1)}
              value={seat}
              onChange={({ currentTarget }) => {
                const other = Number(currentTarget.value);
                currentTarget.value = String(seat);
                onChange(players.with(seat, at(other)).with(other, at(seat)));
              }}
            >
              {seating.map((theirs, other) => (
                <option key={other} value={other}>
                  {coloursName({ colours }, theirs)}
                </option>
              ))}
            </select>
          </span>
          <input
            type="text"
            disabled={at(seat).level === personByLink}
            maxLength={32}
            autocomplete="off"
            aria-label={t.seatName(seat + 1)}
            placeholder={t.name}
            value={at(seat).name}
            onInput={(event) => edit(seat, { name: event.currentTarget.value })}
          />
          <select
            aria-label={t.seatKind(seat + 1)}
            value={at(seat).level}
            onChange={(event) => edit(seat, { level: Number(event.currentTarget.value) })}
          >
            <option value={personHere}>{t.person}</option>
            {byLink && <option value={personByLink}>{t.online.byLink}</option>}
            {levels.map((level) => (
              <option key={level} value={level}>
                {t.computerLevel(level)}
              </option>
            ))}
          </select>
        </li>
      ))}
    </ol>
  );
}
