/** The worker in which the program runs, so that its thinking never holds up the page. Each tab has its own. */

import { expose } from "comlink";
import { EngineFiles, type Manifest, NotDownloaded } from "./files";
import { type Call, compileProgram, type Host, type Program, type Reply, runProgram } from "./program";
import * as store from "./store";

/** What the worker asks of the page, and tells it. */
export interface Page {
  server(call: Call): Promise<Reply>;
  message(follower: number, json: string): void;
  trouble(follower: number, json: string): void;
  /** Whether the program is starting, or waiting for a file. */
  waiting(isWaiting: boolean): void;
  started(): void;
  crashed(): void;
}

/** This many milliseconds let a player see their own move land before the computer's does. */
const computerPause = 400;

export class DeviceWorker {
  private readonly files: EngineFiles;
  private readonly otherTabs = new BroadcastChannel("cornerstone");
  /** Each request and follower that can still be cancelled, by the page's number for it. */
  private readonly underWay = new Map<number, AbortController>();
  private starting?: Promise<Program>;
  private running?: Program;
  private firstReplies?: Promise<Record<string, unknown>>;
  private seeing: Promise<unknown> = Promise.resolve();
  private waits = 0;

  constructor(
    private readonly root: string,
    private readonly hasServer: boolean,
    private readonly page: Page,
  ) {
    this.files = new EngineFiles(root);
    this.otherTabs.addEventListener("message", () => this.running?.refresh().catch(console.warn));
  }

  async request(number: number, call: Call, online: boolean): Promise<Reply | undefined> {
    const signal = this.begin(number);
    try {
      const early = await this.firstReply(call);
      if (early) return early;
      // A copy must be up to date before it carries on.
      if (!online) await this.seeing;
      return await (await this.program()).request({ ...call, online }, signal);
    } finally {
      this.underWay.delete(number);
    }
  }

  async follow(number: number, id: string) {
    const signal = this.begin(number);
    const program = await this.program();
    if (signal.aborted) return;
    const stop = program.follow(
      id,
      (json) => this.page.message(number, json),
      (json) => this.page.trouble(number, json),
    );
    signal.addEventListener("abort", () => stop());
  }

  cancel(number: number) {
    this.underWay.get(number)?.abort();
    this.underWay.delete(number);
  }

  see(gameJson: string) {
    this.seeing = this.seeing.then(async () => (await this.program()).see(gameJson)).catch(console.warn);
  }

  sync = async () => (await this.program()).sync();
  status = async () => (await this.program()).status();
  forget = async () => (await this.program()).forget();
  exportAll = async () => (await this.program()).exportAll();
  importAll = async (file: Blob) => (await this.program()).importAll(new Uint8Array(await file.arrayBuffer()));

  groups = () => this.files.groups();
  download = (group: string) => this.files.download(group);
  update = () => this.files.update();

  private begin(number: number): AbortSignal {
    const controller = new AbortController();
    this.underWay.set(number, controller);
    return controller.signal;
  }

  /** A static site has the replies for a device that has stored nothing, so its first screen needs no program. */
  private async firstReply({ method, url }: Call): Promise<Reply | undefined> {
    if (this.hasServer || this.running || method !== "GET" || !(await store.isEmpty())) return undefined;
    this.firstReplies ??= fetch(`${this.root}engine/first-replies.json`)
      .then((response) => response.json())
      .catch(() => ({}));
    const body = (await this.firstReplies)[new URL(url, this.root).pathname];
    return body ? { status: 200, body: new TextEncoder().encode(JSON.stringify(body)) } : undefined;
  }

  private program(): Promise<Program> {
    this.starting ??= this.start().catch((error) => {
      this.starting = undefined;
      throw error;
    });
    return this.starting;
  }

  private async start(): Promise<Program> {
    const manifest = await this.waitFor(this.files.manifest());
    const module = await this.waitFor(compileProgram(this.files, manifest, this.root));
    this.running = await this.waitFor(runProgram(module, this.host(manifest), () => this.page.crashed()));
    this.page.started();
    return this.running;
  }

  private host(manifest: Manifest): Host {
    return {
      read: store.read,
      write: async (revision, entries) => {
        const isWritten = await store.write(revision, entries);
        if (isWritten) this.otherTabs.postMessage(revision);
        return isWritten;
      },
      file: async (name) => {
        const file = manifest.files.find((listed) => listed.name === name);
        if (!file) throw new NotDownloaded(`${name} is not listed`);
        return new Uint8Array(await this.waitFor(this.files.read(file)));
      },
      server: this.hasServer ? (call) => this.page.server(call) : undefined,
      pause: computerPause,
    };
  }

  private waitFor<T>(work: Promise<T>): Promise<T> {
    this.waits++;
    this.page.waiting(true);
    return work.finally(() => {
      this.waits--;
      this.page.waiting(this.waits > 0);
    });
  }
}

expose(DeviceWorker);
