import { useEffect, useState } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import { t } from "../messages";
import { useLoad, Waiting } from "../ui/loading";
import { toast } from "../ui/notices";
import { AnalysisBoard } from "./AnalysisBoard";
import { Study } from "./study";

const linkedNode = () => Number(location.hash.slice(1));

export function GameAnalysis({ id }: { id: string }) {
  const loaded = useLoad(
    async () => new Study({ game: id }, await answer(api.GET("/api/games/{id}/tree", byId(id))), linkedNode()),
  );
  if (!loaded.value) return <Waiting {...loaded} />;
  return <AnalysisBoard study={loaded.value} back={{ href: `/games/${id}`, label: t.backToGame }} />;
}

export function RecordAnalysis({ id }: { id: string }) {
  const [index, setIndex] = useState(Number(new URLSearchParams(location.search).get("game") ?? 1) - 1);
  const loaded = useLoad(async () => {
    const tree = await answer(api.GET("/api/records/{id}/tree", { params: { path: { id }, query: { index } } }));
    return { index, study: new Study({ record: id, index }, tree, linkedNode()) };
  }, [index]);
  const shown = loaded.value;
  // One bad game in a file must not hide the others.
  useEffect(() => (shown && loaded.error ? toast(loaded.error) : undefined), [loaded.error]);
  if (!shown) return <Waiting {...loaded} />;
  function choose(number: number) {
    history.replaceState(null, "", `?game=${number + 1}`);
    setIndex(number);
  }
  const { games, revision } = shown.study.tree.value;
  return (
    <AnalysisBoard
      key={shown.index}
      study={shown.study}
      back={revision ? { href: "/analysis", label: t.analysis.mine } : undefined}
    >
      {games > 1 && (
        <select aria-label={t.chooseGame} value={shown.index} onChange={(event) => choose(Number(event.currentTarget.value))}>
          {Array.from({ length: games }, (_, i) => (
            <option key={i} value={i}>
              {t.gameInFile(i + 1, games)}
            </option>
          ))}
        </select>
      )}
    </AnalysisBoard>
  );
}
