import { Check, GraduationCap, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { familyOf, gameTitle } from "../games";
import { t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Picture } from "../ui/Picture";
import { type Ruleset, viewOf } from "../views";

export function RulesDialog({ ruleset, onClose }: { ruleset: Ruleset; onClose(): void }) {
  const view = viewOf(ruleset.layout);
  const lessons = useMemo(() => view.lessons(ruleset.variant), [view, ruleset.variant]);
  return (
    <Dialog wide title={t.rulesTitle(gameTitle(ruleset.variant))} onClose={onClose}>
      <div class="lessons">
        {lessons.map(({ id, allowed, ...shown }) => (
          <figure key={id}>
            <Picture colours={ruleset.colours} {...shown} />
            {allowed !== undefined && (
              <span class={`badge ${allowed ? "good" : "bad"}`} role="img" aria-label={allowed ? t.allowed : t.notAllowed}>
                {allowed ? <Check /> : <X />}
              </span>
            )}
            <figcaption>{t.lessons[id]}</figcaption>
          </figure>
        ))}
      </div>
      <p class="note">
        {view
          .notes(ruleset)
          .map((note) => t.notes[note])
          .join(" ")}
      </p>
      <a class="button" href={`/learn/${familyOf(ruleset.variant)}`}>
        <GraduationCap />
        {t.tutorial.title}
      </a>
    </Dialog>
  );
}
