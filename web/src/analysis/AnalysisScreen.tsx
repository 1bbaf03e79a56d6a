import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Play } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import type { NewGame, Tree } from "../api/types";
import { gameTitle } from "../games";
import { seatsRequest } from "../home/plan";
import { SeatFields, StartDialog, startGame } from "../home/SetupDialog";
import { t } from "../messages";
import { colourName } from "../names";
import { Bar } from "../play/Bar";
import { useKeys } from "../play/keys";
import { MoveList } from "../play/MoveList";
import { Players } from "../play/Players";
import { Button, IconButton } from "../ui/controls";
import { useLoad, useTitle, Waiting } from "../ui/loading";
import { announce, toast } from "../ui/notices";
import { viewOf } from "../views";
import { Walk } from "./walk";

export function GameReplay({ id }: { id: string }) {
  const loaded = useLoad(() => answer(api.GET("/api/games/{id}/tree", byId(id))));
  if (!loaded.value) return <Waiting {...loaded} />;
  return (
    <Replay
      tree={loaded.value}
      from={{ game: id }}
      download={`/api/games/${id}/record`}
      back={{ href: `/games/${id}`, label: t.backToGame }}
    />
  );
}

export function RecordReplay({ id }: { id: string }) {
  const [index, setIndex] = useState(Number(new URLSearchParams(location.search).get("game") ?? 1) - 1);
  const loaded = useLoad(
    async () => ({
      index,
      tree: await answer(api.GET("/api/records/{id}/tree", { params: { path: { id }, query: { index } } })),
    }),
    [index],
  );
  const shown = loaded.value;
  // One bad game in a file must not hide the others.
  useEffect(() => (shown && loaded.error ? toast(loaded.error) : undefined), [loaded.error]);
  if (!shown) return <Waiting {...loaded} />;
  function choose(number: number) {
    history.replaceState(null, "", `?game=${number + 1}`);
    setIndex(number);
  }
  return (
    <Replay
      key={shown.index}
      tree={shown.tree}
      from={{ record: id, index: shown.index }}
      download={`/api/records/${id}/record?index=${shown.index}`}
      onGame={choose}
    />
  );
}

interface Props {
  tree: Tree;
  from: Omit<NonNullable<NewGame["from"]>, "node">;
  download: string;
  back?: { href: string; label: string };
  onGame?(index: number): void;
}

function Replay({ tree, from, download, back, onGame }: Props) {
  const view = viewOf(tree.layout);
  const walk = useMemo(() => new Walk(tree.nodes), [tree]);
  // The tip is a node of the line being followed, so that stepping back does not leave a variation.
  const [{ node, tip }, setPlace] = useState(() => {
    const linked = Number(location.hash.slice(1));
    return tree.nodes[linked] ? { node: linked, tip: linked } : { node: 0, tip: 0 };
  });
  const [playingOn, setPlayingOn] = useState(false);
  const line = useMemo(() => walk.lineThrough(tip), [walk, tip]);
  const step = line.indexOf(node);
  const { move, colour = 0, comment, scores, highlight, forbidden, over } = tree.nodes[node] ?? { parent: -1 };
  const moves = walk.countMoves(line.slice(0, step + 1));
  const placed = walk.placedAt(node);
  const alternatives = walk.alternatives(node);

  const goTo = (to: number) => setPlace({ node: line[Math.min(Math.max(to, 0), line.length - 1)] ?? 0, tip });
  const branch = (to = node) => setPlace({ node: to, tip: to });
  const nextAlternative = (direction: number) =>
    branch(alternatives.at((alternatives.indexOf(node) + direction) % alternatives.length));
  useKeys({
    arrowleft: () => goTo(step - 1),
    arrowright: () => goTo(step + 1),
    home: () => goTo(0),
    end: () => goTo(line.length),
    ...(alternatives.length > 1 && { arrowup: () => nextAlternative(-1), arrowdown: () => nextAlternative(1) }),
  });
  useTitle(t.replay, gameTitle(tree.variant));
  useEffect(() => {
    if (move) announce(`${t.played(colourName(tree, colour), move.split(","))} ${comment ?? ""}`);
    // Safari refuses more than a few changes of address a second, which a slider would pass.
    const timer = setTimeout(() => history.replaceState(null, "", `#${node}`), 150);
    return () => clearTimeout(timer);
  }, [node]);

  const played = line.flatMap((at, i) => (tree.nodes[at]?.move ? [{ ...tree.nodes[at], at, i }] : []));
  return (
    <main class={`table replay ${tree.layout.grid}`}>
      <Bar ruleset={tree} download={download} back={back}>
        {tree.games > 1 && (
          <select aria-label={t.chooseGame} value={from.index} onChange={(event) => onGame?.(Number(event.currentTarget.value))}>
            {Array.from({ length: tree.games }, (_, i) => (
              <option key={i} value={i}>
                {t.gameInFile(i + 1, tree.games)}
              </option>
            ))}
          </select>
        )}
      </Bar>
      <Players layout={tree.layout} company={tree} placed={placed} scores={scores} />
      <view.Still
        colours={tree.colours}
        placed={placed}
        highlight={highlight}
        forbidden={forbidden}
        moves={walk.countPieces(node)}
      />
      <div class="status">
        <h2>{t.moveOf(moves, played.length)}</h2>
        <input
          type="range"
          aria-label={t.moveList}
          aria-valuetext={t.moveOf(moves, played.length)}
          min={0}
          max={line.length - 1}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <section class="story">
        {comment && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          <p class="comment" tabIndex={0}>
            {comment}
          </p>
        )}
        {alternatives.length > 1 && (
          <fieldset class="variations" aria-label={t.variations}>
            {alternatives.map((other) => (
              <button key={other} type="button" class="button" aria-pressed={other === node} onClick={() => branch(other)}>
                {tree.nodes[other]?.move ?? t.setUpStep}
              </button>
            ))}
          </fieldset>
        )}
        <MoveList
          entries={played.map((entry, i) => ({
            number: i + 1,
            colour: tree.colours[entry.colour ?? 0] ?? "",
            text: entry.move ?? "",
            commented: Boolean(entry.comment),
            forks: walk.alternatives(entry.at).length > 1,
          }))}
          current={moves - 1}
          onChoose={(i) => goTo(played[i]?.i ?? 0)}
        />
      </section>
      <div class="controls steps">
        <IconButton icon={ChevronFirst} label={t.first} onClick={() => goTo(0)} />
        <IconButton icon={ChevronLeft} label={t.previous} onClick={() => goTo(step - 1)} />
        <IconButton icon={ChevronRight} label={t.next} onClick={() => goTo(step + 1)} />
        <IconButton icon={ChevronLast} label={t.last} onClick={() => goTo(line.length)} />
        <Button class="primary place" icon={Play} label={t.playOn} disabled={over} onClick={() => setPlayingOn(true)} />
      </div>
      {playingOn && <PlayOnDialog tree={tree} from={{ ...from, node }} onClose={() => setPlayingOn(false)} />}
    </main>
  );
}

function PlayOnDialog({ tree, from, onClose }: { tree: Tree; from: NewGame["from"]; onClose(): void }) {
  const [players, setPlayers] = useState(() =>
    tree.seats.map(({ name, level = 0 }) => ({ name: [...name].slice(0, 32).join(""), level })),
  );
  return (
    <StartDialog title={t.playOn} onStart={() => startGame({ from, ...seatsRequest(players) })} onClose={onClose}>
      <SeatFields
        colours={tree.colours}
        seating={tree.seats.map((seat) => seat.colours)}
        players={players}
        onChange={setPlayers}
      />
    </StartDialog>
  );
}
