import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { gamesOnDevice, isOffline } from "../api/device";
import { fakeNetwork, lost, wait } from "../testing/network";
import { refusal } from "../testing/replies";
import * as link from "./link";
import { standBy } from "./standby";
import { catchUp, isAhead } from "./sync";

// An automatic mock would replace the signals' methods too, and then they would never be true.
vi.mock("./link", () => ({ hasStarted: signal(false), inWorker: vi.fn(), request: vi.fn() }));
vi.mock("./persistence");
vi.mock("./sync", () => ({
  isAhead: signal(false),
  catchUp: vi.fn(),
  keepInStep: vi.fn(),
  noteChange: vi.fn(),
  syncNow: vi.fn(),
  syncSoon: vi.fn(),
}));

const device = standBy();
const get = (path: string) => device.route(new Request(location.origin + path));
const post = (path: string) => device.route(new Request(location.origin + path, { method: "POST", body: "{}" }));
const bodyOf = async (response: Promise<Response>) => (await response).json();

/** The device gives this reply when it stands in. It holds nothing of its own. */
function deviceReplies(body: object, status = 200) {
  const reply = { status, body: new TextEncoder().encode(JSON.stringify(body)) };
  vi.mocked(link.request).mockImplementation(async (_, online) => (online ? undefined : reply));
}

/** Lets the transport's pauses pass. */
async function inTime(response: Promise<Response>) {
  await wait(3000);
  return bodyOf(response);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  vi.mocked(link.inWorker).mockResolvedValue(undefined);
  vi.mocked(catchUp).mockResolvedValue(true);
  isOffline.value = false;
  isAhead.value = false;
  link.hasStarted.value = false;
  return () => vi.useRealTimers();
});

test("the device takes a game over when the server is away", async () => {
  fakeNetwork(lost);
  deviceReplies({ id: "taken", seq: 4 });
  expect(await inTime(post("/api/games/taken/moves"))).toEqual({ id: "taken", seq: 4 });
  expect(isOffline.value).toBe(true);
  expect(gamesOnDevice.value.has("taken")).toBe(true);
});

test("one lost reply is asked for again, so that no game is made on both sides", async () => {
  const sent = fakeNetwork(lost, { blocked: [] }, { id: "theirs", seq: 0 });
  deviceReplies({ id: "ours", seq: 0 });
  expect(await inTime(post("/api/games"))).toMatchObject({ id: "theirs" });
  expect(sent.map(({ route }) => route)).toEqual(["POST /api/games", "GET /api/me", "POST /api/games"]);
  expect(link.request).not.toHaveBeenCalled();
});

test("a server that refuses is not taken to be away", async () => {
  fakeNetwork(refusal(503, "overloaded"));
  deviceReplies({ games: [] });
  expect(await inTime(get("/api/games"))).toMatchObject({ reason: "overloaded" });
});

test("a game that the device lacks is not reported as gone", async () => {
  isOffline.value = true;
  fakeNetwork(lost, { id: "elsewhere", seq: 1 });
  deviceReplies({ reason: "no_such_game" }, 404);
  expect(await inTime(get("/api/games/elsewhere"))).toMatchObject({ id: "elsewhere" });
});

test("a copy that is behind the screen does not take over", async () => {
  fakeNetwork({ id: "behind", seq: 5 }, lost, lost, { id: "behind", seq: 6 });
  await inTime(get("/api/games/behind"));
  deviceReplies({ id: "behind", seq: 3 });
  expect(await inTime(get("/api/games/behind"))).toMatchObject({ seq: 6 });
  expect(gamesOnDevice.value.has("behind")).toBe(false);
});

test("a move against another person never asks the device", async () => {
  fakeNetwork({ id: "rated", seq: 1, online: {} }, lost, { id: "rated", seq: 2, online: {} });
  await inTime(get("/api/games/rated"));
  isAhead.value = true;
  expect(await inTime(post("/api/games/rated/moves"))).toMatchObject({ seq: 2 });
  expect(link.request).not.toHaveBeenCalled();
});

test("analysis moves to the device once its program has started, and waits for no exchange", async () => {
  fakeNetwork({ from: "server" }, { from: "server" });
  const body = new TextEncoder().encode(JSON.stringify({ from: "device" }));
  vi.mocked(link.request).mockResolvedValue({ status: 200, body });
  expect(await inTime(post("/api/position/analysis"))).toEqual({ from: "server" });
  link.hasStarted.value = true;
  expect(await inTime(post("/api/position/analysis"))).toEqual({ from: "device" });
});

test("a list comes from the device until the server has all that it should show", async () => {
  fakeNetwork({ from: "server" });
  deviceReplies({ from: "device" });
  vi.mocked(catchUp).mockResolvedValueOnce(false);
  expect(await inTime(get("/api/games"))).toEqual({ from: "device" });
  expect(await inTime(get("/api/games"))).toEqual({ from: "server" });
});
