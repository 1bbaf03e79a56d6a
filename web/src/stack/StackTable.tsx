import { computed } from "@preact/signals";
import { Check, Redo2, Rotate3d, RotateCw, ScanSearch } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import type { Cell } from "../board/tiling";
import { t } from "../messages";
import { useKeys } from "../play/keys";
import { History } from "../play/MoveList";
import { useNotches } from "../play/pointer";
import { Status, verdictText } from "../play/Status";
import { Tray, useHandInStep } from "../play/Tray";
import { Button } from "../ui/controls";
import { announce } from "../ui/notices";
import type { TableProps } from "../views";
import { type Building, type Cube, Skyline, sameColumn, turns } from "./building";
import { StackHand } from "./hand";
import type { Model, Pointing } from "./model";
import { PieceSketch } from "./Sketch";
import { StackBoard } from "./StackBoard";
import type { Toy } from "./toy";

const spun = (cube: Cube, quarters: number): Cube => (quarters ? spun(turns.spin(cube), quarters - 1) : cube);

/** The board, tray and controls of the 3D game. */
export function StackTable({ session, building, bare }: TableProps & { building: Building }) {
  const skyline = useMemo(() => computed(() => new Skyline(building, session.placed.value)), [building, session]);
  const hand = useMemo(() => new StackHand(building, skyline, session), [building, skyline, session]);
  const area = useRef<HTMLDivElement>(null);
  const toy = useRef<Toy | undefined>(undefined);
  const hovered = useRef<Cell | undefined>(undefined);
  useHandInStep(session, hand, bare);

  const game = session.game.value;
  const playing = session.colour.value !== undefined && !bare;
  const running = session.running.value && !bare;
  const holding = hand.piece.value !== undefined;
  const refusal = hand.refusal.value;

  const describe = () =>
    hand.piece.value !== undefined &&
    announce(t.holding(hand.cubes.value.map(building.cubeName), verdictText(hand.refusal.value)));
  function followKeyboard() {
    area.current?.focus();
    describe();
  }
  const liftTop = (column: Cell) => session.lift(skyline.value.top(column)?.cells ?? []);
  const pointing: Pointing = {
    // Only a move to another column aims anew, so a click keeps what the wheel has found.
    hover(column) {
      if (!hovered.current || !sameColumn(hovered.current, column)) hand.pointAt(column);
      hovered.current = column;
    },
    choose(column, byMouse) {
      if (!holding && liftTop(column)) return;
      if (byMouse) pointing.hover(column);
      else hand.pointAt(column);
      if (byMouse && holding) hand.place();
      else describe();
    },
  };

  // Directions and axes are those of the screen, wherever the viewer has orbited to.
  const toBuilding = (cube: Cube) => spun(cube, (4 - (toy.current?.quarters ?? 0)) & 3);
  const step = (x: number, y: number) => () => hand.step(toBuilding({ x, y, z: 0 }));
  const turn = (axis: keyof typeof turns, direction = 1) =>
    hand.turn((cube) => toBuilding(turns[axis](spun(cube, toy.current?.quarters ?? 0))), direction);
  const keys = {
    arrowleft: step(-1, 0),
    arrowright: step(1, 0),
    arrowup: step(0, 1),
    arrowdown: step(0, -1),
    "[": () => hand.change(-1),
    "]": () => hand.change(1),
    n: (direction: number) => hand.nextFit(direction),
    r: (direction: number) => turn("spin", direction),
    t: (direction: number) => turn("tip", direction),
    a: (direction: number) => turn("roll", direction),
    enter: () => hand.place(),
    " ": () => hand.place(),
    escape: () => hand.putBack(),
    delete: () => liftTop(hand.column.value),
  };
  useKeys(playing ? keys : {}, followKeyboard);

  const onNotch = useNotches((direction) => hand.nextFit(direction));
  function onWheel(event: WheelEvent) {
    if (!holding || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    onNotch(event);
  }

  const { suggested, reach } = session.advised.value;
  const model: Model = {
    reach: reach?.map(({ now = [] }) => now.map(building.cube)),
    colours: game.colours,
    placed: session.placed.value,
    moves: session.moves.value,
    skyline: skyline.value,
    mover: game.colours[(holding ? undefined : suggested?.colour) ?? session.colour.value ?? -1],
    ghost: holding
      ? { cubes: hand.cubes.value, faults: refusal?.cubes ?? [], fits: !refusal }
      : suggested && { cubes: suggested.cells.map(building.cube), faults: [], fits: true },
    cursor: holding ? hand.column.value : undefined,
    targets: bare || reach ? [] : session.choices.value?.targets.map(building.cube),
  };
  const ways = hand.fitsHere.value.length;
  return (
    <>
      <section
        class="board building"
        ref={area}
        aria-label={t.boardHelp}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keyboard.
        tabIndex={0}
        onWheelCapture={onWheel}
        onContextMenu={(event) => event.preventDefault()}
        onPointerUp={(event) => event.button === 2 && turn("spin")}
      >
        <StackBoard building={building} model={model} pointing={playing ? pointing : undefined} toyRef={toy} />
      </section>
      {running && <Status session={session} holding={holding} refusal={refusal} />}
      {running && !playing && <History session={session} />}
      {playing && (
        <>
          <Tray
            session={session}
            held={hand.piece.value}
            picture={(piece, colour) => (
              <PieceSketch
                cubes={piece === hand.piece.value ? hand.cubes.value : (building.shapes[piece] ?? [])}
                colour={colour}
              />
            )}
            onPress={(piece) => (piece === hand.piece.value ? hand.putBack() : hand.take(piece))}
            onChoose={(piece) => {
              hand.take(piece);
              followKeyboard();
            }}
          />
          <div class="controls">
            <Button
              class="fit"
              icon={ScanSearch}
              label={holding && ways ? t.stack.fit(hand.fitIndex.value + 1, ways) : t.nextFit}
              disabled={!session.choices.value}
              onClick={() => {
                hand.nextFit(1);
                describe();
              }}
            />
            <Button icon={RotateCw} label={t.stack.spin} disabled={!holding} onClick={() => turn("spin")} />
            <Button icon={Rotate3d} label={t.stack.tip} disabled={!holding} onClick={() => turn("tip")} />
            <Button icon={Redo2} label={t.stack.roll} disabled={!holding} onClick={() => turn("roll")} />
            <Button
              class={`place ${holding && !refusal ? "primary" : ""}`}
              icon={Check}
              label={t.place}
              disabled={!holding}
              onClick={() => hand.place()}
            />
          </div>
        </>
      )}
    </>
  );
}
