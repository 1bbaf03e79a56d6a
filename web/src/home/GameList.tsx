import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { answer, api, byId } from "../api/client";
import { type Game, unpackPlaced } from "../api/types";
import { gameTitle } from "../games";
import { t } from "../messages";
import { headline, seatName } from "../names";
import { isMyTurn } from "../play/session";
import { IconButton } from "../ui/controls";
import { DeleteDialog } from "../ui/DeleteDialog";
import { useLoad } from "../ui/loading";
import { Picture } from "../ui/Picture";

type Fetch = (offset: number) => Parameters<typeof answer<{ games: Game[]; more: boolean }>>[0];

export async function loadAtLeast<T>(count: number, pageAt: (offset: number) => Promise<{ items: T[]; more: boolean }>) {
  const items: T[] = [];
  let more = true;
  while (more && items.length < count) {
    const page = await pageAt(items.length);
    items.push(...page.items);
    more = page.more;
  }
  return { items: items.slice(0, count), more: more || items.length > count };
}

export function useGames(fetchPage: Fetch, first = 3) {
  const [count, setCount] = useState(first);
  async function load() {
    const pageAt = (offset: number) => answer(fetchPage(offset)).then(({ games, more }) => ({ items: games, more }));
    const { items, more } = await loadAtLeast(count, pageAt);
    return { games: items, more };
  }
  return { ...useLoad(load, [count]), showMore: () => setCount(count + 12) };
}

export function GameCard({ game, children }: { game: Game; children?: ComponentChildren }) {
  const others = game.seats.flatMap((seat, i) => (seat.mine || seat.open ? [] : [seatName(game, i)]));
  return (
    <li class={game.online && isMyTurn(game) ? "calling" : ""}>
      <a href={`/games/${game.id}`}>
        {game.layout && <Picture layout={game.layout} colours={game.colours} placed={unpackPlaced(game.scene.placed)} />}
        <b>{[gameTitle(game.variant), ...(game.online && others.length ? [others.join(", ")] : [])].join(" · ")}</b>
        <span>{headline(game)}</span>
        <small>
          {t.moves(game.move_count)} · {t.ago(new Date(game.updated))}
        </small>
      </a>
      {children}
    </li>
  );
}

export function GameList({ title, list }: { title: string; list: ReturnType<typeof useGames> }) {
  const [doomed, setDoomed] = useState<Game>();
  if (!list.value?.games.length) return null;
  return (
    <section>
      <header>
        <h2>{title}</h2>
        {list.value.more && (
          <button type="button" class="button quiet" onClick={list.showMore}>
            {t.showMore}
          </button>
        )}
      </header>
      <ul class="saved">
        {list.value.games.map((game) => (
          <GameCard key={game.id} game={game}>
            {game.actions.includes("delete") && (
              <IconButton icon={Trash2} label={t.deleteGame(gameTitle(game.variant))} onClick={() => setDoomed(game)} />
            )}
          </GameCard>
        ))}
      </ul>
      {doomed && (
        <DeleteDialog
          title={t.deleteTitle}
          remove={() => answer(api.DELETE("/api/games/{id}", byId(doomed.id))).then(list.reload)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
