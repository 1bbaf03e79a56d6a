import { BookOpen, ChevronLeft, Download, Menu } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameTitle } from "../games";
import { t } from "../messages";
import { RulesDialog } from "../rules/RulesDialog";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { SettingsFields } from "../ui/SettingsFields";
import type { Ruleset } from "../views";

interface Props {
  ruleset: Ruleset;
  back?: { href: string; label: string };
  download: string;
  /** More for the menu, given the function that closes it. */
  menu?(close: () => void): ComponentChildren;
  children?: ComponentChildren;
}

/** The strip above a board. */
export function Bar({ ruleset, back = { href: "/", label: t.home }, download, menu, children }: Props) {
  const [open, setOpen] = useState<"rules" | "menu">();
  const close = () => setOpen(undefined);
  return (
    <header class="bar">
      <a class="button quiet square" href={back.href} aria-label={back.label} title={back.label}>
        <ChevronLeft />
      </a>
      <h1>{gameTitle(ruleset.variant)}</h1>
      {children}
      <IconButton icon={BookOpen} label={t.rules} onClick={() => setOpen("rules")} />
      <IconButton icon={Menu} label={t.menu} onClick={() => setOpen("menu")} />
      {open === "rules" && <RulesDialog ruleset={ruleset} onClose={close} />}
      {open === "menu" && (
        <Dialog title={t.menu} onClose={close}>
          <SettingsFields />
          <div class="actions">
            <a class="button" href={download} download>
              <Download />
              {t.download}
            </a>
            {ruleset.layout.grid === "points" && (
              <a class="button" href={`${download}${download.includes("?") ? "&" : "?"}format=psq`} download>
                <Download />
                {t.gomoku.downloadPSQ}
              </a>
            )}
            {menu?.(close)}
          </div>
        </Dialog>
      )}
    </header>
  );
}
