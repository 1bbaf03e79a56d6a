import { ChartSpline, Cpu, Hand, List, Pencil, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { gameTitle } from "../games";
import { t } from "../messages";
import { colourName, recordedSeat } from "../names";
import { Bar } from "../play/Bar";
import { Players } from "../play/Players";
import { Button, IconButton } from "../ui/controls";
import { useTitle } from "../ui/loading";
import { announce } from "../ui/notices";
import { viewOf } from "../views";
import { EditPanel } from "./EditPanel";
import { EnginePanel } from "./EnginePanel";
import { Explorer } from "./explorer";
import { Moves } from "./Moves";
import { ReviewPanel } from "./ReviewPanel";
import { faultOf, useReview } from "./review";
import { SetupBoard } from "./SetupBoard";
import { Steps } from "./Steps";
import type { Study } from "./study";

const tabs = [
  ["moves", List],
  ["review", ChartSpline],
  ["engine", Cpu],
  ["play", Hand],
  ["edit", Pencil],
] as const;
type Tab = (typeof tabs)[number][0];

interface Props {
  study: Study;
  back?: { href: string; label: string };
  /** More for the bar. */
  children?: ComponentChildren;
}

export function AnalysisBoard({ study, back, children }: Props) {
  const [tree, node, { game: gameId, record, index = 0 }] = [study.tree.value, study.node.value, study.source.value];
  const { Table } = viewOf(tree.layout);
  const explorer = useMemo(() => new Explorer(study), [study]);
  useEffect(() => explorer.connect(), [explorer]);
  const asked = useMemo(() => new URLSearchParams(location.search).has("review"), []);
  const [tab, setTab] = useState<Tab>(asked ? "review" : tree.nodes.length === 1 && tree.revision ? "play" : "moves");
  const [settingUp, setSettingUp] = useState(false);
  const reviewing = useReview(study, asked);
  const game = explorer.game.value;
  const { move, colour = 0, comment, over } = study.here.value;

  useTitle(t.analysis.title, gameTitle(tree.variant));
  useEffect(() => {
    if (move) announce(`${t.played(colourName(tree, colour), move.split(","))} ${comment ?? ""}`);
    // Safari refuses more than a few changes of address a second, which a slider would pass.
    const timer = setTimeout(() => history.replaceState(null, "", `#${node}`), 150);
    return () => clearTimeout(timer);
  }, [node]);
  const reviewed = tab === "review" ? reviewing.at(node) : undefined;
  const mistake = faultOf(reviewed?.loss) && reviewed;
  useEffect(() => {
    if (!mistake) return;
    explorer.advise(mistake.best, colour);
    return () => explorer.advise();
  }, [mistake?.best, node]);

  if (settingUp) return <SetupBoard study={study} mover={game.to_move?.colour ?? 0} onClose={() => setSettingUp(false)} />;
  // The legal moves come a moment after the position, and the tray should not flicker meanwhile.
  const placing = tab === "play" && !over;
  return (
    <main
      class={`table analysis on-${tab} ${tree.layout.grid}`}
      // A finger needs the Place button.
      onPointerUp={({ pointerType, target }) =>
        pointerType !== "mouse" && target instanceof Element && target.closest(".points .board") && !over && setTab("play")
      }
    >
      <Bar
        ruleset={tree}
        download={record ? `/api/records/${record}/record?index=${index}` : `/api/games/${gameId}/record`}
        back={back}
      >
        {children}
        {placing && <IconButton icon={Undo2} label={t.previous} onClick={() => study.goTo(study.step.value - 1)} />}
      </Bar>
      <Players
        layout={tree.layout}
        company={{ ...tree, seats: game.seats.map(recordedSeat) }}
        placed={explorer.placed.value}
        scores={game.scene.scores}
      />
      <Table session={explorer} bare={!placing} />
      <fieldset class="panel-tabs" aria-label={t.analysis.panels}>
        {tabs.map(([name, icon]) => (
          <Button
            key={name}
            class="quiet"
            icon={icon}
            label={t.analysis.tabs[name]}
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          />
        ))}
      </fieldset>
      {!placing && (
        <>
          <section class="story">
            {tab === "review" && <ReviewPanel study={study} reviewing={reviewing} />}
            {tab === "engine" && <EnginePanel study={study} session={explorer} />}
            {tab === "edit" && <EditPanel study={study} onSetUp={() => setSettingUp(true)} />}
            <div class="line">
              <Moves study={study} reviewing={reviewing} />
            </div>
          </section>
          <Steps study={study} retryAs={mistake ? mistake.seat : undefined} />
        </>
      )}
    </main>
  );
}
