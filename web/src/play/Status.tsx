import { Chip } from "../board/Mark";
import { t } from "../messages";
import type { Session } from "./session";
import { hasTray } from "./supply";

type Refusal = { reason: string };

export const verdictText = (refusal?: Refusal) => (refusal ? (t.refusals[refusal.reason] ?? refusal.reason) : t.hints.fits);

function hint(session: Session, holding: boolean, refusal?: Refusal): [text: string, look: string] {
  const pieces = hasTray(session.layout);
  if (!session.connected.value) return [t.reconnecting, "bad"];
  if (session.colour.value === undefined) return [t.hints.watching, ""];
  if (session.choices.value && !holding && session.game.value.online?.first_move) return [t.online.firstMove, ""];
  if (!session.choices.value)
    return [pieces && !session.game.value.scene.colours[session.colour.value]?.out ? t.hints.wait : "", ""];
  const stage = session.game.value.scene.stage;
  if (stage && (!refusal || refusal.reason === "must_choose")) return [t.gomoku.stages[stage], ""];
  if (refusal) return [verdictText(refusal), "bad"];
  const guidance = session.guidance();
  if (guidance) return [guidance, ""];
  if (session.threat.value) return [t.gomoku.threats[session.threat.value.kind] ?? "", "bad"];
  return pieces ? (holding ? [t.hints.fits, "good"] : [t.hints.pick, "ready"]) : [t.hints.stone, ""];
}

export function Status({ session, holding, refusal }: { session: Session; holding: boolean; refusal?: Refusal }) {
  const game = session.game.value;
  const [text, look] = hint(session, holding, refusal);
  const refusals = session.refusals.value;
  return (
    <div class="status">
      <Chip colour={game.colours[game.to_move?.colour ?? 0] ?? ""} />
      <h2>{session.caption()}</h2>
      <p key={refusals} class={`hint ${look} ${refusals ? "shaken" : ""}`}>
        {text}
      </p>
    </div>
  );
}
