import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Play, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Origin, Tree } from "../api/types";
import { seatsRequest } from "../home/plan";
import { SeatFields, StartDialog, startGame } from "../home/SetupDialog";
import { t } from "../messages";
import { useKeys } from "../play/keys";
import { Button, IconButton } from "../ui/controls";
import type { Study } from "./study";

/** With retryAs, the last button goes back to before this move, with that seat the only person's. */
export function Steps({ study, retryAs }: { study: Study; retryAs?: number }) {
  const [playingOn, setPlayingOn] = useState(false);
  const [line, step, { over, parent }] = [study.line.value, study.step.value, study.here.value];
  const position = t.moveOf(study.moves.value, study.walk.value.countMoves(line));
  const retry = retryAs !== undefined;
  useKeys({
    arrowleft: () => study.goTo(step - 1),
    arrowright: () => study.goTo(step + 1),
    home: () => study.goTo(0),
    end: () => study.goTo(line.length),
    ...(study.walk.value.alternatives(study.node.value).length > 1 && {
      arrowup: () => study.nextAlternative(-1),
      arrowdown: () => study.nextAlternative(1),
    }),
  });
  return (
    <>
      <div class="status">
        <h2>{position}</h2>
        <input
          type="range"
          aria-label={t.moveList}
          aria-valuetext={position}
          min={0}
          max={line.length - 1}
          value={step}
          onInput={(event) => study.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="controls steps">
        <IconButton icon={ChevronFirst} label={t.first} onClick={() => study.goTo(0)} />
        <IconButton icon={ChevronLeft} label={t.previous} onClick={() => study.goTo(step - 1)} />
        <IconButton icon={ChevronRight} label={t.next} onClick={() => study.goTo(step + 1)} />
        <IconButton icon={ChevronLast} label={t.last} onClick={() => study.goTo(line.length)} />
        <Button
          class="primary place"
          icon={retry ? RotateCcw : Play}
          label={retry ? t.review.tryAgain : t.playOn}
          disabled={over && !retry}
          onClick={() => setPlayingOn(true)}
        />
      </div>
      {playingOn && (
        <PlayOnDialog
          tree={study.tree.value}
          from={retry ? { ...study.source.value, node: parent } : study.origin.value}
          retryAs={retryAs}
          onClose={() => setPlayingOn(false)}
        />
      )}
    </>
  );
}

const retryLevel = 6;

function PlayOnDialog({ tree, from, retryAs, onClose }: { tree: Tree; from: Origin; retryAs?: number; onClose(): void }) {
  const [players, setPlayers] = useState(() =>
    tree.seats.map(({ name }, seat) =>
      retryAs === undefined
        ? { name: [...name].slice(0, 32).join(""), level: 0 }
        : { name: "", level: seat === retryAs ? 0 : retryLevel },
    ),
  );
  return (
    <StartDialog
      title={retryAs === undefined ? t.playOn : t.review.tryAgain}
      onStart={() => startGame({ from, ...seatsRequest(players) })}
      onClose={onClose}
    >
      <SeatFields
        colours={tree.colours}
        seating={tree.seats.map((seat) => seat.colours)}
        players={players}
        onChange={setPlayers}
      />
    </StartDialog>
  );
}
