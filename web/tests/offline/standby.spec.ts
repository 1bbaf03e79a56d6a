/** The page beside a server that comes and goes. */

import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { password } from "../people";
import { FaultyProxy } from "../proxy";
import { button, expect, gameOn, invitationToMove, openGame, part, piecesOnBoard, test, winner } from "../site";
import { isLongRun, titles } from "./host";
import { getReady, goHome, placeStone, playToTheEnd, savedGames, startAtLevel, waitForTurn } from "./play";

test.use({ serviceWorkers: "allow", viewport: { width: 844, height: 390 } });

const account = { name: "Wilhelmina", password };
const goTo = (page: Page, place: string) => page.getByRole("navigation").getByRole("link", { name: place }).click();

async function reviewGame(page: Page) {
  await page.getByRole("link", { name: "Review" }).click();
  const faults = page.getByRole("group", { name: "Costliest moves" });
  await faults.or(page.getByText("No move gave much away.")).waitFor({ timeout: 150_000 });
}

async function openAndSaveRecord(page: Page) {
  await page.locator("input[type=file]").setInputFiles("../testdata/records/duo.blksgf");
  await button(page, "Menu").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download", exact: true }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("GM[Blokus Duo]");
}

async function solvePuzzle(page: Page) {
  await goTo(page, "Puzzles");
  await page.getByRole("region", { name: "Duo endgames" }).getByRole("link", { name: "Next puzzle" }).click();
  while (!(await winner(page).isVisible())) {
    await button(page, "Show the answer").click();
    await page.locator('[data-look~="suggested"]').waitFor();
    await button(page, "Place").click();
    await page.getByRole("heading", { name: "Checking…" }).waitFor({ state: "detached" });
  }
  await expect(winner(page)).toHaveText("Solved!");
}

test("what is played after one visit, with the server stopped, appears once on a second device", async ({
  playwright,
  site,
  request: secondDevice,
}) => {
  test.setTimeout(titles.length * 400_000);
  const profile = mkdtempSync(join(process.env.TEST_FOLDER, "profile"));
  let browser: BrowserContext;
  async function restartBrowser() {
    await browser?.close();
    browser = await playwright.chromium.launchPersistentContext(profile, { baseURL: site.url });
    return browser.pages()[0];
  }
  const read = async (path: string) => (await secondDevice.get(`/api${path}`)).json();

  try {
    let page = await restartBrowser();
    await page.request.post("/api/me/sign-up", { data: account });
    await page.goto("/");
    await getReady(page);
    await site.kill();
    page = await restartBrowser();

    await page.goto("/");
    await button(page, "You are offline").waitFor();
    const played: string[] = [];
    for (const title of titles) {
      await startAtLevel(page, title, 5);
      await test.step(title, () => playToTheEnd(page, title));
      played.push(page.url().split("/").at(-1));
      if (title === "Gomoku") await reviewGame(page);
      await page.goto("/");
    }
    await openAndSaveRecord(page);
    await page.goto("/learn/gomoku");
    await invitationToMove(page).waitFor();
    await page.goto("/");
    await solvePuzzle(page);
    await page.goto("/cups/gomoku-1");
    await button(page, "Play").click();
    await playToTheEnd(page, "Gomoku");
    played.push(page.url().split("/").at(-1));

    await site.start();
    await secondDevice.post("/api/me/sign-in", { data: account });
    const finished = async () => (await read("/games?over=true")).games.map(({ id }) => id).sort();
    await expect.poll(finished, { timeout: 60_000 }).toEqual(played.toSorted());
    expect(JSON.stringify(await read("/cups/gomoku-1"))).toContain(played.at(-1));
    expect((await read("/puzzles")).filter(({ solved }) => solved)).toHaveLength(1);

    await page.goto("/account");
    await button(page, "Sign out").click();
    await button(page, /Play Gomoku/).waitFor();
    expect(await finished()).toEqual(played.toSorted());
    await site.kill();
    await page.reload();
    await button(page, /Play Gomoku/).waitFor();
    await expect(savedGames(page)).toHaveCount(0);
  } finally {
    await browser.close();
  }
});

test("a game carries on when the server goes, and the analysis of it stays on the device", async ({ page, site }) => {
  await page.goto("/");
  await getReady(page);
  const copied = page.waitForResponse(/history\/games/);
  await startAtLevel(page, "Gomoku", 1);
  await copied;
  for (const turn of [0, 1, 2]) {
    await expect(piecesOnBoard(page)).toHaveCount(2 * turn);
    await waitForTurn(page);
    if (turn === 1) await site.kill();
    await placeStone(page, 3 * turn);
  }
  await expect(piecesOnBoard(page)).toHaveCount(6);
  await expect(part(page, "connection")).toBeHidden();

  await site.start();
  await expect.poll(async () => (await gameOn(page)).move_count, { timeout: 45_000 }).toBe(6);
  await goHome(page);
  await expect(savedGames(page)).toHaveText([/6 moves/]);

  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const { id } = await openGame(page, { variant: "gomoku" }, ["h8"]);
  await page.goto(`/games/${id}/replay#1`, { waitUntil: "commit" });
  // Only the program makes this request, so it shows that the program has started.
  await page.waitForRequest("/api/history");
  await button(page, "Engine").click();
  await part(page, "line").first().waitFor();
  expect(asked).toContain("/api/position/permit");
  expect(asked).not.toContain("/api/position/analysis");
});

test("a game carries on through a stall, and through a crash of its worker", async ({ page, site }) => {
  test.skip(!isLongRun, "It waits out several deadlines.");
  async function playTurn(turn: number) {
    await waitForTurn(page);
    await placeStone(page, 5 * turn);
    await expect(piecesOnBoard(page)).toHaveCount(2 * turn + 2, { timeout: 40_000 });
  }
  const network = new FaultyProxy(site.port);
  await network.start();
  try {
    await page.goto(network.url);
    await getReady(page);
    const copied = page.waitForResponse(/history\/games/);
    await startAtLevel(page, "Gomoku", 1);
    await copied;
    await playTurn(0);

    const release = network.stall();
    await playTurn(1);
    const sent = page.waitForResponse(/history\/games/, { timeout: 60_000 });
    release();
    await sent;
    await playTurn(2);

    const replaced = page.waitForEvent("worker");
    await page.workers()[0].evaluate(() => setTimeout(() => reportError(new Error("a crash"))));
    await replaced;
    await playTurn(3);
    await goHome(page);
    await expect(savedGames(page)).toHaveText([/8 moves/]);
  } finally {
    network.stop();
  }
});
