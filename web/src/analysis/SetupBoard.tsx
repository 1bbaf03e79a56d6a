import { Check, Eraser, X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Chip } from "../board/Mark";
import { t } from "../messages";
import { colourName } from "../names";
import { Button, IconButton, keepFocus } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/loading";
import { viewOf } from "../views";
import { Editor } from "./editor";
import type { Study } from "./study";

const words = t.analysis;

/** The position editor. */
export function SetupBoard({ study, mover, onClose }: { study: Study; mover: number; onClose(): void }) {
  const tree = study.tree.value;
  const { Table } = viewOf(tree.layout);
  const editor = useMemo(() => new Editor(tree, study.walk.value.placedAt(study.node.value)), [study]);
  const [next, setNext] = useState(mover);
  const [fault, setFault] = useState("");
  const run = useAction(setFault);
  return (
    <main class={`table setup ${tree.layout.grid}`}>
      <header class="bar">
        <IconButton icon={X} label={t.cancel} onClick={onClose} />
        <h1 class="unseen">{words.setUp}</h1>
        <select aria-label={words.nextColour} value={next} onChange={(event) => setNext(Number(event.currentTarget.value))}>
          {tree.colours.map((_, colour) => (
            <option key={colour} value={colour}>
              {words.toMove(colourName(tree, colour))}
            </option>
          ))}
        </select>
        <Button
          class="primary"
          icon={Check}
          label={words.done}
          onClick={() => run(() => study.edit({ setup: editor.setup(next) }).then(onClose))}
        />
      </header>
      <fieldset class="players palette" aria-label={words.colourInHand}>
        {tree.colours.map((name, colour) => (
          <button
            key={name}
            type="button"
            class={`button ${name}`}
            aria-label={colourName(tree, colour)}
            aria-pressed={colour === editor.colour.value}
            onMouseDown={keepFocus}
            onClick={() => editor.set(editor.placed.value, colour)}
          >
            <Chip colour={name} />
          </button>
        ))}
        <IconButton icon={Eraser} label={words.clear} onClick={() => editor.set([])} />
      </fieldset>
      <Table session={editor} />
      {fault && (
        <Dialog title={words.setUp} onClose={() => setFault("")}>
          <p role="alert">{fault}</p>
        </Dialog>
      )}
    </main>
  );
}
