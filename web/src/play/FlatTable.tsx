import { computed, untracked, useSignalEffect } from "@preact/signals";
import { Check, CopyPlus, FlipVertical2, RotateCw, ScanSearch, ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import type { Grid } from "../board/grid";
import { Chip } from "../board/Mark";
import { boardBox } from "../board/Surface";
import { Viewport } from "../board/viewport";
import { t } from "../messages";
import { settings } from "../settings";
import { Button } from "../ui/controls";
import { announce } from "../ui/notices";
import type { TableProps } from "../views";
import { Board } from "./Board";
import { Hand } from "./hand";
import { useKeys } from "./keys";
import { History } from "./MoveList";
import { usePointer } from "./pointer";
import { Status, verdictText } from "./Status";
import { Tray, TrayTile, useHandInStep } from "./Tray";

/** The board, tray and controls of a game of tiles or stones. */
export function FlatTable({ session, grid, bare }: TableProps & { grid: Grid }) {
  const hand = useMemo(() => new Hand(grid, session), [grid, session]);
  const viewport = useMemo(() => {
    const whole = computed(() => boardBox(grid, settings.coordinates.value));
    return new Viewport(() => whole.value);
  }, [grid]);
  const area = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const pointer = usePointer(hand, viewport, svg);

  useHandInStep(session, hand, bare);
  useSignalEffect(() => {
    if (!session.choices.value) return;
    untracked(() => {
      if (hand.piece.value === undefined)
        hand.goNear(session.placed.value.findLast(({ colour }) => colour === session.colour.value)?.cells ?? []);
    });
  });

  const reveal = () => viewport.reveal(hand.grip.value.at);
  const zoom = () => viewport.toggle(hand.grip.value.at);
  function followKeyboard() {
    area.current?.focus();
    reveal();
    if (hand.piece.value !== undefined) announce(t.holding(hand.cells.value.map(grid.name), verdictText(hand.refusal.value)));
  }
  const playing = session.colour.value !== undefined && !bare;
  const running = session.running.value && !bare;
  const tileKeys = {
    "[": () => hand.change(-1),
    "]": () => hand.change(1),
    r: (direction: number) => hand.rotate(direction),
    a: () => hand.flip(),
    n: (direction: number) => hand.nextFit(direction),
  };
  const offered = playing && session.choices.value && session.game.value.prompt?.choices;
  const keys = {
    arrowleft: () => hand.step(-1, 0),
    arrowright: () => hand.step(1, 0),
    arrowup: () => hand.step(0, -1),
    arrowdown: () => hand.step(0, 1),
    enter: () => hand.place(),
    " ": () => hand.place(),
    escape: () => hand.putBack(),
    delete: () => session.lift(hand.cells.value),
    ...(grid.stones ? {} : tileKeys),
  };
  useKeys({ z: zoom, ...(playing && !offered ? keys : {}) }, followKeyboard);

  const holding = hand.piece.value !== undefined;
  const refusal = hand.refusal.value;
  return (
    <>
      <div
        class={`board ${holding ? "holding" : ""}`}
        ref={area}
        role="application"
        aria-label={t.boardHelp}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard.
        tabIndex={0}
        onPointerDown={pointer.press}
        onWheel={pointer.onWheel}
        onContextMenu={pointer.onContextMenu}
      >
        <Board session={session} hand={hand} viewport={viewport} bare={bare} element={svg} />
      </div>
      {running && <Status session={session} holding={holding} refusal={refusal} />}
      {!running ? null : playing && !grid.stones ? (
        <Tray
          session={session}
          held={hand.piece.value}
          picture={(piece, colour) => <TrayTile grid={grid} piece={piece} colour={colour} />}
          onPress={(piece, event) => pointer.press(event, piece)}
          onChoose={(piece) => {
            hand.take(piece);
            followKeyboard();
          }}
        />
      ) : (
        <History session={session} />
      )}
      {offered && (
        <div class="controls">
          {offered.map((move) => (
            <button key={move} type="button" class="button" onClick={() => session.choose(move)}>
              {move === "add-two" ? <CopyPlus /> : <Chip colour={move.replace("take-", "")} />}
              <span>{t.gomoku.choices[move]}</span>
            </button>
          ))}
        </div>
      )}
      {playing && !offered && (
        <div class="controls">
          {!grid.stones && (
            <>
              <Button class="rotate" icon={RotateCw} label={t.rotate} disabled={!holding} onClick={() => hand.rotate(1)} />
              <Button class="flip" icon={FlipVertical2} label={t.flip} disabled={!holding} onClick={() => hand.flip()} />
              <Button
                class="fit"
                icon={ScanSearch}
                label={t.nextFit}
                disabled={!session.choices.value}
                onClick={() => {
                  hand.nextFit(1);
                  reveal();
                }}
              />
            </>
          )}
          <Button icon={viewport.zoom.value > 1 ? ZoomOut : ZoomIn} label={t.zoom} onClick={zoom} />
          <Button
            class={`place ${holding && !refusal ? "primary" : ""}`}
            icon={Check}
            label={t.place}
            disabled={!holding}
            onClick={() => hand.place()}
          />
        </div>
      )}
    </>
  );
}
