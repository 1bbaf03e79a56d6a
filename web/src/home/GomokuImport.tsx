import { useState } from "preact/hooks";
import { uploadRecord } from "../api/client";
import { shelves } from "../games";
import { t } from "../messages";
import { go } from "../router";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { RuleChoice } from "./SetupDialog";

const shelf = shelves.find(({ id }) => id === "gomoku");

/** Opens a .psq file, or else pasted moves. Neither names its rule. */
export function GomokuImport({ file, onClose }: { file?: File; onClose(): void }) {
  const [text, setText] = useState("");
  const [variant, setVariant] = useState("gomoku");
  const open = async () => go(`/records/${(await uploadRecord(file ?? new Blob([text]), variant)).id}`);
  return (
    <Dialog title={file ? t.openRecord : t.gomoku.paste} onClose={onClose}>
      <Form action={t.gomoku.open} onSubmit={open}>
        {file ? (
          <p>{t.gomoku.whichRule(file.name)}</p>
        ) : (
          <textarea
            required
            rows={4}
            spellcheck={false}
            aria-label={t.gomoku.pasteLabel}
            placeholder={t.gomoku.pasteExample}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
        {shelf && <RuleChoice shelf={shelf} value={variant} onChange={setVariant} />}
      </Form>
    </Dialog>
  );
}
