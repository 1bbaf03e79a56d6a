/** The page's end of the worker. It starts one when it is needed, and another if that one crashes. */

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { Reporter } from "../api/connection";
import { hasServer, root } from "../hosting";
import type { Call, Reply } from "./program";
import { callServer } from "./server";
import type { DeviceWorker, Page } from "./worker";

export interface Follower {
  message(json: string): void;
  trouble(json: string): void;
  /** It hears nothing more after this. */
  failed(error: unknown): void;
}

/** Whether the program has started in this tab, after which asking it costs little. */
export const hasStarted = signal(false);

const followers = new Map<number, Follower>();
/** Each of these ends a call that a crashed worker would leave waiting for ever. */
const rejections = new Set<(error: Error) => void>();
const downloadReporter = new Reporter();
let remote: Promise<Remote<DeviceWorker>> | undefined;
let lastNumber = 0;

function startWorker() {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  function crashed() {
    worker.terminate();
    remote = undefined;
    downloadReporter.clear();
    const error = new Error("the program has stopped");
    for (const reject of rejections) reject(error);
    for (const follower of [...followers.values()]) follower.failed(error);
  }
  worker.addEventListener("error", crashed);
  const page: Page = {
    server: callServer,
    message: (number, json) => followers.get(number)?.message(json),
    trouble: (number, json) => followers.get(number)?.trouble(json),
    waiting: (isWaiting) => (isWaiting ? downloadReporter.reportIfSlow("preparing") : downloadReporter.clear()),
    started: () => {
      hasStarted.value = true;
    },
    crashed,
  };
  const RemoteWorker = wrap<typeof DeviceWorker>(worker);
  return new RemoteWorker(root, hasServer, proxy(page));
}

export function inWorker<T>(call: (worker: Remote<DeviceWorker>) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    remote ??= startWorker();
    rejections.add(reject);
    remote
      .then(call)
      .then(resolve, reject)
      .finally(() => rejections.delete(reject));
  });
}

function cancel(number: number) {
  remote?.then((worker) => worker.cancel(number));
}

/** Like `fetch`, this throws the reason for which the caller has aborted. */
export async function request(call: Call, online: boolean, signal: AbortSignal): Promise<Reply | undefined> {
  signal.throwIfAborted();
  const number = ++lastNumber;
  const abort = () => cancel(number);
  signal.addEventListener("abort", abort);
  try {
    return await inWorker((worker) => worker.request(number, call, online));
  } finally {
    signal.removeEventListener("abort", abort);
    signal.throwIfAborted();
  }
}

export function follow(id: string, follower: Follower): () => void {
  const number = ++lastNumber;
  function stop() {
    followers.delete(number);
    cancel(number);
  }
  function failed(error: unknown) {
    if (!followers.has(number)) return;
    stop();
    follower.failed(error);
  }
  followers.set(number, { ...follower, failed });
  inWorker((worker) => worker.follow(number, id)).catch(failed);
  return stop;
}
