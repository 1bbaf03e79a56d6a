import { Search, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import { wordFault } from "../api/refusals";
import type { Collection } from "../api/types";
import { importing as words } from "../messages/importing";
import { warningText } from "../messages/warnings";
import { go } from "../router";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { ErrorLine } from "../ui/Form";
import { useAction, useLoad } from "../ui/loading";
import { toast } from "../ui/notices";
import ui from "../ui/primitives.module.css";
import styles from "./CollectionDialog.module.css";
import { QuestionForm } from "./QuestionForm";
import { questionOf, type Reading } from "./upload";

const pollInterval = 400;

interface Props {
  collection: Collection;
  /** The file, if it has only just been sent. */
  file?: File;
  onClose(): void;
}

/** Follows a collection's import, and then reports on it. The import goes on if the dialog is closed. */
export function CollectionDialog({ collection: known, file, onClose }: Props) {
  const { id } = known;
  const loaded = useLoad(() => answer(api.GET("/api/collections/{id}", byId(id))));
  const collection = loaded.value ?? known;
  const run = useAction(toast);

  useEffect(() => {
    if (loaded.value?.state !== "importing") return;
    const timer = setTimeout(loaded.reload, pollInterval);
    return () => clearTimeout(timer);
  }, [loaded.value]);

  async function cancel() {
    await answer(api.DELETE("/api/collections/{id}", byId(id)));
    onClose();
  }
  async function reply(body: Reading) {
    await answer(api.POST("/api/collections/{id}/answer", { ...byId(id), body }));
    loaded.reload();
  }
  function showGames() {
    onClose();
    go(`/library?collection=${id}`);
  }

  const { state, title, progress, games, warnings = [] } = collection;
  // The caller's copy may still have a question that has been answered.
  const question = loaded.value?.state === "waiting" && questionOf(loaded.value.reason);
  const hasEnded = state === "ready" || state === "failed";
  return (
    <Dialog title={words.title} onClose={onClose}>
      <ErrorLine error={loaded.error ?? ""} />
      {state === "importing" && (
        <>
          <p>{words.importing(title, games)}</p>
          <progress value={progress} aria-label={words.progress} />
          <p class={ui.note}>{words.goesOn}</p>
        </>
      )}
      {question && (
        <QuestionForm key={question} question={question} name={file?.name ?? title} file={file} onAnswer={reply} />
      )}
      {hasEnded && <Report collection={collection} />}
      {warnings.map((warning) => (
        <p key={warning.reason} class={styles.warning}>
          {words.inGame(warning.reason === "offline_only" ? undefined : warning.number, warningText(warning))}
        </p>
      ))}
      {!hasEnded && <Button icon={X} label={words.cancel} onClick={() => run(cancel)} />}
      {hasEnded && games > 0 && <Button class={ui.primary} icon={Search} label={words.showGames} onClick={showGames} />}
    </Dialog>
  );
}

function Report({ collection }: { collection: Collection }) {
  const { state, title, games, skipped, faults = [] } = collection;
  return (
    <>
      <p role="status">
        <b>{words.kept(title, games)}</b>
      </p>
      {state === "failed" && <ErrorLine error={words.stopped(wordFault(collection))} />}
      {skipped > 0 && (
        <details class={styles.faults} open={skipped <= 3}>
          <summary>{words.skipped(skipped)}</summary>
          <ul>
            {faults.map((fault) => (
              <li key={fault.number}>{words.inGame(fault.number, wordFault({ reason: "bad_record", ...fault }))}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
