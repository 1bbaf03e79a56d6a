import { ArrowUpToLine, Check, MessageSquare, Shapes, Share2, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client";
import { t } from "../messages";
import { Button } from "../ui/controls";
import { DeleteDialog } from "../ui/DeleteDialog";
import { Dialog } from "../ui/Dialog";
import { useAction, useLoad } from "../ui/loading";
import { SharedLink } from "../ui/SharedLink";
import type { Study } from "./study";

const words = t.analysis;

interface Props {
  study: Study;
  onClose(): void;
}

export function EditPanel({ study, onSetUp }: { study: Study; onSetUp(): void }) {
  const [open, setOpen] = useState<"comment" | "delete" | "share">();
  const close = () => setOpen(undefined);
  return (
    <div class="edits">
      <Button icon={MessageSquare} label={words.comment} onClick={() => setOpen("comment")} />
      <Button icon={Shapes} label={words.setUp} onClick={onSetUp} />
      <Button icon={Share2} label={words.share} onClick={() => setOpen("share")} />
      <Button
        icon={ArrowUpToLine}
        label={words.promote}
        disabled={study.mainLine.value.includes(study.node.value)}
        onClick={() => study.change({ promote: true })}
      />
      <Button class="danger" icon={Trash2} label={words.delete} onClick={() => setOpen("delete")} />
      {open === "comment" && <CommentDialog study={study} onClose={close} />}
      {open === "share" && <ShareDialog study={study} onClose={close} />}
      {open === "delete" && (
        <DeleteDialog
          title={words.deleteTitle}
          warning={words.deleteWarning}
          remove={() => study.edit({ delete: true })}
          onClose={close}
        />
      )}
    </div>
  );
}

function CommentDialog({ study, onClose }: Props) {
  const [comment, setComment] = useState(study.here.value.comment ?? "");
  const [error, setError] = useState("");
  const run = useAction(setError);
  return (
    <Dialog title={words.comment} onClose={onClose}>
      <textarea
        class="writing"
        autofocus
        aria-label={words.comment}
        value={comment}
        onInput={(event) => setComment(event.currentTarget.value)}
      />
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      <Button class="primary" icon={Check} label={words.save} onClick={() => run(() => study.edit({ comment }).then(onClose))} />
    </Dialog>
  );
}

function ShareDialog({ study, onClose }: Props) {
  const { value, error } = useLoad(() => answer(api.POST("/api/position/link", { params: { query: study.origin.value } })));
  return (
    <Dialog title={words.share} onClose={onClose}>
      <p>{error ?? words.shareHelp}</p>
      {value && <SharedLink {...value} label={words.shareLabel} />}
    </Dialog>
  );
}
