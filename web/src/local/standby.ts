/**
 * The device beside a server. The server answers while it can, and the device keeps copies of what it shows.
 * The device answers while the server is away, and for whatever the server has yet to get from it.
 */

import { effect } from "@preact/signals";
import { type Device, isOffline } from "../api/device";
import type { Listener } from "../api/listener";
import { reasonOf, send } from "../api/transport";
import type { Game } from "../api/types";
import { offline as words } from "../messages/offline";
import { toast } from "../ui/notices";
import { askDevice, gameIn, mayStore, noteSide, pathOf } from "./answers";
import { followOnDevice } from "./following";
import { hasStarted, inWorker } from "./link";
import { owner, probe } from "./server";
import { catchUp, forgetOwner, isAhead, keepInStep, noteChange, syncNow, syncSoon } from "./sync";

/** One lost request does not mean that the server is away, so a second one checks. */
const secondOpinionDeadline = 3000;
const notFound = 404;
/** With these, the device says that it cannot do something, or that its copy is older than the screen's. */
const serverMayKnowBetter = ["offline", "device_error", "turn_passed", "study_changed"];

/** The newest state of each game that the server has shown. */
const seen = new Map<string, Pick<Game, "seq" | "online">>();

const gameIdOf = (request: Request) => /^\/api\/games\/([^/]+)/.exec(pathOf(request))?.[1] ?? "";
const namesGameOrRecord = ({ url }: Request) => /\/api\/((games|records|studies)\/|position|review)/.test(url);
const asksWhoIsHere = (request: Request) => request.method === "GET" && pathOf(request) === "/api/me";

async function route(request: Request): Promise<Response> {
  // A move against another person never waits for the device.
  if (seen.get(gameIdOf(request))?.online) return noteServerAnswer(request, await send(request));
  const early = await answerFirst(request);
  if (early) return early;

  let late: Response | undefined;
  const response = await send(request, async () => {
    const isAway = isOffline.peek() || !(await probe(secondOpinionDeadline));
    if (!isAway) return undefined;
    syncSoon();
    late = await standIn(request);
    return late;
  });
  return late ?? noteServerAnswer(request, response);
}

async function answerFirst(request: Request): Promise<Response | undefined> {
  if (isOffline.peek()) return standIn(request);
  if (asksWhoIsHere(request)) return undefined;
  // A visit's first screens do not wait for the program to start, unless it has something that the server lacks.
  const isWorthAsking = isAhead.peek() || hasStarted.peek();
  const held = isWorthAsking ? await answerIfHeld(request) : undefined;
  if (held || (await catchUp())) return held;
  return standIn(request);
}

async function answerIfHeld(request: Request): Promise<Response | undefined> {
  const response = namesGameOrRecord(request) ? await askDevice(request, true) : undefined;
  return response && noteDeviceAnswer(request, response);
}

/** Answers in the server's place, or returns nothing if only the server can. */
async function standIn(request: Request): Promise<Response | undefined> {
  if (asksWhoIsHere(request)) return Response.json(owner.peek());
  const held = await answerIfHeld(request);
  if (held) return held;

  // The tab may be closed between the device's write and its reply.
  if (mayStore(request)) noteChange();
  const response = await askDevice(request, false);
  if (!response || response.status === notFound) return undefined;
  if (serverMayKnowBetter.includes((await reasonOf(response)) ?? "")) return undefined;
  const game = await gameIn(request, response);
  const isBehind = game !== undefined && game.seq < (seen.get(game.id)?.seq ?? 0);
  return isBehind ? undefined : noteDeviceAnswer(request, response);
}

async function noteDeviceAnswer(request: Request, response: Response): Promise<Response> {
  if (response.ok && mayStore(request)) noteChange();
  const game = await gameIn(request, response);
  if (game) noteSide(game, true);
  return response;
}

async function noteServerAnswer(request: Request, response: Response): Promise<Response> {
  if (isOffline.peek()) void syncNow();
  const game = await gameIn(request, response);
  if (game) {
    noteSide(game, false);
    see(game);
  }
  if (!response.ok) return response;
  if (/^\/api\/me\/(sign-out|delete)$/.test(pathOf(request))) await forgetOwner().catch(console.warn);
  if (!game && mayStore(request)) syncSoon();
  return response;
}

function see(game: Game) {
  const before = seen.get(game.id);
  if (before && before.seq >= game.seq) return;
  seen.set(game.id, { seq: game.seq, online: game.online });
  inWorker((worker) => worker.see(JSON.stringify(game))).catch(console.warn);
  // Its end may have earned something.
  if (before && game.over) syncSoon();
}

function follow(id: string, listener: Listener<Game>) {
  function state(game: Game) {
    // The computer may have moved.
    noteChange();
    listener.state(game);
  }
  return followOnDevice(id, { ...listener, state });
}

export function standBy(): Device {
  keepInStep();
  effect(() => {
    if (isOffline.value) toast(words.playOn);
  });
  return { route, see, follow };
}
