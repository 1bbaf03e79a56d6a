import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { answer, api, byId, openStudy } from "../api/client";
import { unpackPlaced, type Variant } from "../api/types";
import { gameTitle, shelves } from "../games";
import { loadAtLeast } from "../home/GameList";
import { t } from "../messages";
import { Button, IconButton } from "../ui/controls";
import { DeleteDialog } from "../ui/DeleteDialog";
import { useAction, useLoad, Waiting } from "../ui/loading";
import { toast } from "../ui/notices";
import { Page, Section } from "../ui/Page";
import { Picture } from "../ui/Picture";

const words = t.analysis;

async function pageAt(offset: number) {
  const { studies, more } = await answer(api.GET("/api/studies", { params: { query: { offset } } }));
  return { items: studies, more };
}

export function StudiesScreen() {
  const variants = useLoad(() => answer(api.GET("/api/variants")));
  const [count, setCount] = useState(12);
  const list = useLoad(() => loadAtLeast(count, pageAt), [count]);
  const [doomed, setDoomed] = useState("");
  if (!variants.value) return <Waiting {...variants} />;
  if (!list.value) return <Waiting {...list} />;
  return (
    <Page title={words.title}>
      <NewBoard variants={variants.value} />
      <Section title={words.mine} empty={!list.value.items.length && words.none}>
        <ul class="saved">
          {list.value.items.map(({ id, variant, layout, colours, placed, updated }) => (
            <li key={id}>
              <a href={`/records/${id}`}>
                <Picture layout={layout} colours={colours} placed={unpackPlaced(placed)} />
                <b>{gameTitle(variant)}</b>
                <small>{t.ago(new Date(updated))}</small>
              </a>
              <IconButton icon={Trash2} label={words.deleteStudy(gameTitle(variant))} onClick={() => setDoomed(id)} />
            </li>
          ))}
        </ul>
        {list.value.more && (
          <button type="button" class="button quiet" onClick={() => setCount(count + 12)}>
            {t.showMore}
          </button>
        )}
      </Section>
      {doomed && (
        <DeleteDialog
          title={words.deleteStudyTitle}
          remove={() => answer(api.DELETE("/api/records/{id}", byId(doomed))).then(list.reload)}
          onClose={() => setDoomed("")}
        />
      )}
    </Page>
  );
}

function NewBoard({ variants }: { variants: Variant[] }) {
  const [variant, setVariant] = useState("duo");
  const run = useAction(toast);
  const label = (name: string, alone: boolean) => {
    const { seats = [], colours = [] } = variants.find((other) => other.name === name) ?? {};
    return alone ? gameTitle(name) : words.variantName(gameTitle(name), seats.length, colours.length);
  };
  return (
    <section class="card new-board">
      <select aria-label={words.game} value={variant} onChange={(event) => setVariant(event.currentTarget.value)}>
        {shelves.flatMap((shelf) =>
          shelf.variants.map((name) => (
            <option key={name} value={name}>
              {label(name, shelf.byRule ?? shelf.variants.length === 1)}
            </option>
          )),
        )}
      </select>
      <Button class="primary" icon={Plus} label={words.newBoard} onClick={() => run(() => openStudy({ variant }))} />
    </section>
  );
}
