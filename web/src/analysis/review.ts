import { useEffect, useState } from "preact/hooks";
import { answer, api, explain } from "../api/client";
import type { Review } from "../api/types";
import { t } from "../messages";
import { announce } from "../ui/notices";
import type { Source, Study } from "./study";

/** What a move that gave up so much of its chances is called, if anything. */
export const faultOf = (loss = 0) =>
  loss >= 0.3 ? "blunder" : loss >= 0.15 ? "mistake" : loss >= 0.06 ? "inaccuracy" : undefined;

export const costliest = (moves: NonNullable<Review["moves"]>) =>
  moves
    .filter(({ loss }) => faultOf(loss))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, 6);

const pollTime = 600;

type About = { params: { query: Source } };
const requests = {
  look: (about: About) => api.GET("/api/review", about),
  start: (about: About) => api.POST("/api/review", about),
  cancel: (about: About) => api.DELETE("/api/review", about),
};

/** The review of a study's main line, followed until it is done. */
export function useReview(study: Study, startAtOnce: boolean) {
  const [{ review, error }, setState] = useState<{ review?: Review; error?: string }>({});
  // Each request is a new object, so that asking again runs the effect again.
  const [request, setRequest] = useState<{ method: keyof typeof requests }>({ method: startAtOnce ? "start" : "look" });
  const [query, tree] = [study.source.value, study.tree.value];
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(method: typeof request.method, underWay: boolean) {
      try {
        const review = await answer(requests[method]({ params: { query } }));
        if (!wanted) return;
        setState({ review });
        if (underWay && review.state === "done") announce(t.review.done);
        underWay = review.state === "queued" || review.state === "running";
      } catch (error) {
        if (wanted) setState((state) => ({ ...state, error: explain(error) }));
      }
      if (wanted && underWay) timer = setTimeout(() => ask("look", true), pollTime);
    }
    void ask(request.method, false);
    // After a change to the study it only looks, and does not ask again.
    request.method = "look";
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [request, query, tree]);

  const nodes = study.mainLine.value.filter((node) => tree.nodes[node]?.move);
  // The answer about a main line that has just changed is still on its way.
  const current =
    review?.total === nodes.length && (review.moves ?? []).every(({ move }, i) => tree.nodes[nodes[i] ?? -1]?.move === move);
  const moves = (current && review.moves) || [];
  return {
    review: current ? review : undefined,
    error,
    moves,
    nodeOf: (number: number) => nodes[number - 1] ?? 0,
    at: (node: number) => moves[nodes.indexOf(node)],
    start: () => setRequest({ method: "start" }),
    cancel: () => setRequest({ method: "cancel" }),
  };
}

export type Reviewing = ReturnType<typeof useReview>;
