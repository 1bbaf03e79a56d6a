import createClient from "openapi-fetch";
import { t } from "../messages";
import { go } from "../router";
import type { paths } from "./schema";
import type { NewGame, Origin, Problem } from "./types";

export const api = createClient<paths>();

/** The server's answer to a request that it would not carry out. Any other error means that it gave none. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export async function answer<T>(request: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  throw error?.reason ? new Refused(error) : new Error(response.statusText);
}

export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return t.unreachable;
  return t.refusals[error.problem.reason] ?? t.sentence(error.problem.detail);
}

export const byId = (id: string) => ({ params: { path: { id } } });
export const compactById = (id: string) => ({ params: { path: { id }, query: { compact: true } } });

export const createGame = (body: NewGame) => answer(api.POST("/api/games", { params: { query: { compact: true } }, body }));

/** Makes a study, and shows one of its nodes. */
export const openStudy = async (body: { variant?: string; from?: Origin }, node = 0) =>
  go(`/records/${(await answer(api.POST("/api/studies", { body }))).id}#${node}`);

export const uploadRecord = (file: Blob, variant?: string) =>
  answer(
    api.POST("/api/records", {
      params: { query: { variant } },
      body: "",
      bodySerializer: () => file,
      headers: { "Content-Type": "application/octet-stream" },
    }),
  );
