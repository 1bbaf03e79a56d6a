import {
  ClipboardPaste,
  FolderOpen,
  Globe,
  GraduationCap,
  Play,
  Puzzle,
  Search,
  Settings,
  SlidersHorizontal,
  TabletSmartphone,
  Trophy,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { me } from "../account/me";
import { answer, api, explain, uploadRecord } from "../api/client";
import type { Variant } from "../api/types";
import { type Shelf, shelves } from "../games";
import { t } from "../messages";
import { go } from "../router";
import { TutorialOffer } from "../tutorial/LessonScreen";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useAction, useLoad, useTitle, Waiting } from "../ui/loading";
import { toast } from "../ui/notices";
import { AccountLink } from "../ui/Page";
import { SettingsFields } from "../ui/SettingsFields";
import { Cover } from "./Cover";
import { GameList, useGames } from "./GameList";
import { GomokuImport } from "./GomokuImport";
import { LinkDialog } from "./links";
import { planRequest, soloPlan } from "./plan";
import { SetupDialog, startGame } from "./SetupDialog";

const maxRecordSize = 8 << 20;

export function Home() {
  useTitle();
  const variants = useLoad(() => answer(api.GET("/api/variants")));
  const mine = (over: boolean) => (offset: number) => api.GET("/api/games", { params: { query: { over, offset } } });
  const [unfinished, finished] = [useGames(mine(false)), useGames(mine(true))];
  const [open, setOpen] = useState<"settings" | "link" | "paste" | File>();
  const [refusedFile, setRefusedFile] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const close = () => setOpen(undefined);

  async function openRecord(file?: File) {
    if (!file) return;
    if (file.size > maxRecordSize) return setRefusedFile(t.cannotOpen(file.name, t.recordTooLarge));
    if (/\.psq$/i.test(file.name)) return setOpen(file);
    try {
      go(`/records/${(await uploadRecord(file)).id}`);
    } catch (error) {
      setRefusedFile(t.cannotOpen(file.name, explain(error)));
    }
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    void openRecord(event.dataTransfer?.files[0]);
  }

  // Games to resume come first on the page, so it waits for them and does not jump.
  if (!variants.value || ![unfinished, finished].every((list) => list.value || list.error)) return <Waiting {...variants} />;
  return (
    <main class="home" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <header class="masthead">
        <img src="/icon.svg" alt="" width="40" height="40" />
        <div>
          <h1>{t.product}</h1>
          <p>{t.tagline}</p>
        </div>
        <AccountLink />
        <IconButton icon={Settings} label={t.settings} onClick={() => setOpen("settings")} />
      </header>
      {!unfinished.value?.games.length && finished.value?.games.length === 0 && <TutorialOffer />}
      <GameList title={t.resume} list={unfinished} />
      <section>
        <header>
          <h2>{t.newGame}</h2>
          <nav class="actions">
            <a class="button raised" href="/cups">
              <Trophy />
              {t.cups.title}
            </a>
            <a class="button raised" href="/puzzles">
              <Puzzle />
              {t.puzzles.title}
            </a>
            <a class="button raised" href="/lobby">
              <Globe />
              {t.lobby.title}
            </a>
          </nav>
        </header>
        <ul class="shelves">
          {shelves.map((shelf) => (
            <ShelfCard key={shelf.id} shelf={shelf} variants={variants.value ?? []} />
          ))}
        </ul>
      </section>
      <GameList title={t.finished} list={finished} />
      <footer>
        <div class="actions">
          <a class="button" href="/learn">
            <GraduationCap />
            {t.tutorial.title}
          </a>
          <a class="button" href="/analysis">
            <Search />
            {t.analysis.title}
          </a>
          <Button icon={FolderOpen} label={t.openRecord} onClick={() => picker.current?.click()} />
          <Button icon={ClipboardPaste} label={t.gomoku.paste} onClick={() => setOpen("paste")} />
          {!me.value?.player?.account && <Button icon={TabletSmartphone} label={t.otherDevice} onClick={() => setOpen("link")} />}
        </div>
        <p class="note">{t.trademark}</p>
      </footer>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) =>
          openRecord(currentTarget.files?.[0]).then(() => {
            currentTarget.value = "";
          })
        }
      />
      {open === "paste" && <GomokuImport onClose={close} />}
      {open instanceof File && <GomokuImport file={open} onClose={close} />}
      {open === "link" && <LinkDialog onClose={close} />}
      {open === "settings" && (
        <Dialog title={t.settings} onClose={close}>
          <SettingsFields />
        </Dialog>
      )}
      {refusedFile && (
        <Dialog title={t.openRecord} onClose={() => setRefusedFile("")}>
          <p role="alert">{refusedFile}</p>
        </Dialog>
      )}
    </main>
  );
}

function ShelfCard({ shelf, variants }: { shelf: Shelf; variants: Variant[] }) {
  const [settingUp, setSettingUp] = useState(false);
  const run = useAction(toast);
  const title = t.games[shelf.id] ?? "";
  const solo = soloPlan(shelf, variants);
  const variant = variants.find(({ name }) => name === solo.variant);
  return (
    <li class="shelf">
      <button type="button" class="face" onClick={() => variant && run(() => startGame(planRequest(solo, variant)))}>
        <Cover id={shelf.id} />
        <span class="go">
          <Play />
          {t.play}
        </span>
        <b>{title}</b>
        <span class="unseen">{t.againstComputer(solo.level)}</span>
        <small>{t.blurbs[shelf.id]}</small>
      </button>
      <button type="button" class="button quiet" aria-label={t.setUpGame(title)} onClick={() => setSettingUp(true)}>
        <SlidersHorizontal />
        <span>{t.setUp}</span>
      </button>
      {settingUp && <SetupDialog shelf={shelf} variants={variants} onClose={() => setSettingUp(false)} />}
    </li>
  );
}
