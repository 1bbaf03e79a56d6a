import { CircleX, Flag, Keyboard, Lightbulb, Undo2 } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import type { Game, Layout } from "../api/types";
import { Objectives } from "../cups/Objectives";
import { gameTitle } from "../games";
import { t } from "../messages";
import { headline, isGathering, seatName } from "../names";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useLoad, useTitle, Waiting } from "../ui/loading";
import { type BoardView, viewOf } from "../views";
import { Bar } from "./Bar";
import { useKeys } from "./keys";
import { Bubble, Gathering, Question, SeatClock, TableTalk } from "./Online";
import { Players } from "./Players";
import { Confetti, Result } from "./Result";
import { isMyTurn, playsHere, Session } from "./session";

export function GameScreen({ id }: { id: string }) {
  const loaded = useLoad(() => answer(api.GET("/api/games/{id}", byId(id))));
  return loaded.value?.layout ? <Playing first={loaded.value} layout={loaded.value.layout} /> : <Waiting {...loaded} />;
}

function Playing({ first, layout }: { first: Game; layout: Layout }) {
  const view = viewOf(layout);
  const session = useMemo(() => new Session(first, layout, view.cellName), [first, layout, view]);
  useEffect(() => session.connect(), [session]);
  const [open, setOpen] = useState<"keys" | "resign">();
  const close = () => setOpen(undefined);
  const game = session.game.value;
  const mySeats = game.seats.map((_, seat) => seat).filter((seat) => playsHere(game, seat));
  const [room, match] = [game.online?.room, game.match];
  const back = match
    ? { href: `/cups/${match.cup}`, label: t.cups.backToCup }
    : room
      ? { href: `/rooms/${room}`, label: t.online.backToRoom }
      : undefined;
  useKeys({ u: session.takeBack, h: session.hint, "?": () => setOpen("keys") });
  useTitle(game.online && isMyTurn(game) ? t.online.callOut(headline(game)) : headline(game), gameTitle(game.variant));

  const menu = (closeMenu: () => void) => {
    const show = (dialog: typeof open) => () => {
      closeMenu();
      setOpen(dialog);
    };
    return (
      <>
        <Button icon={Keyboard} label={t.keysTitle} onClick={show("keys")} />
        {game.actions.includes("abort") && (
          <Button icon={CircleX} label={t.online.abort} onClick={() => session.act("abort").then(closeMenu)} />
        )}
        {game.actions.includes("resign") && <Button class="danger" icon={Flag} label={t.resign} onClick={show("resign")} />}
      </>
    );
  };
  return (
    <main
      class={`table ${layout.grid} ${game.over ? "over" : ""} ${game.online ? "online" : ""} ${match?.objectives ? "match" : ""}`}
    >
      <Bar ruleset={{ ...game, layout }} download={`/api/games/${game.id}/record`} menu={menu} back={back}>
        {mySeats.length > 0 && !match && (
          <Button
            class="quiet take-back"
            icon={Undo2}
            label={t.takeBack}
            disabled={!game.actions.includes("take_back")}
            onClick={session.takeBack}
          />
        )}
        {game.actions.includes("hint") && (
          <IconButton
            class={session.askingHint.value ? "busy" : ""}
            icon={Lightbulb}
            label={t.advice.hint}
            disabled={!session.choices.value}
            onClick={session.hint}
          />
        )}
        {game.online && <TableTalk session={session} />}
      </Bar>
      <Players
        layout={layout}
        company={game}
        placed={session.placed.value}
        scores={game.scene.scores}
        turn={session.running.value ? game.to_move : undefined}
        extras={
          game.online &&
          ((seat) => (
            <>
              <Bubble session={session} seat={seat} />
              <SeatClock session={session} seat={seat} />
            </>
          ))
        }
        undecided={Boolean(game.scene.stage)}
        out={game.scene.colours.map(({ out }) => out)}
      />
      {match?.objectives && <Objectives class="in-play" objectives={match.objectives} />}
      <view.Table session={session} />
      {game.online && <Question session={session} />}
      {isGathering(game) && <Gathering session={session} />}
      {game.over && <Result game={game} />}
      {session.celebrating.value && <Confetti />}
      {open === "keys" && <KeysDialog help={view.help} onClose={close} />}
      {open === "resign" && (
        <Dialog title={t.resignTitle} onClose={close}>
          <p>{t.resignWarning(game.seats.length)}</p>
          <div class="actions">
            {mySeats.map((seat) => (
              <Button
                key={seat}
                class="danger"
                icon={Flag}
                label={mySeats.length > 1 ? t.resignAs(seatName(game, seat)) : t.resign}
                onClick={() => session.resign(seat).then(close)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </main>
  );
}

function KeysDialog({ help, onClose }: { help: BoardView["help"]; onClose(): void }) {
  return (
    <Dialog title={t.keysTitle} onClose={onClose}>
      <dl class="keys">
        {help.keys.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{help.mouse}</p>
    </Dialog>
  );
}
