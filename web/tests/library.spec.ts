import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, part, phone, piecesOnBoard, test } from "./site";

const tournament = [
  "PB[Ann Aalto]PW[Ben Berg]EV[Spring Open]DT[2026-03-01]RE[B+R];B[hh];W[hg];B[ii];W[gg];B[ig]",
  // This is the first game's opening, turned by a quarter.
  "PB[Cai Chen]PW[Ann Aalto]EV[Spring Open]DT[2026-03-02]RE[W+R];B[hh];W[ih];B[gi]",
  "PB[Ben Berg]PW[Cai Chen];B[hh];W[hh]",
  "PB[Ben Berg]PW[Cai Chen]EV[Club night]DT[2025-11-20]RE[0];B[hh];W[ig];B[jh]",
]
  .map((game) => `(;GM[4]SZ[15]${game})`)
  .join("\n");

async function choose(page: Page, name: string, content: string | Buffer) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function saved(page: Page, action: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await file.path());
}

/** Runs in the page. Returns the colour of a picture at a share of its width and height. */
async function colourAt([address, across, down]: [string, number, number]) {
  const image = new Image();
  image.src = address;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [...context.getImageData(across * image.width, down * image.height, 1, 1).data];
}

for (const [screen, device] of Object.entries({ desk: {}, phone })) {
  test.describe(`on a ${screen}`, () => {
    test.use(device);

    test("a collection is imported, searched and explored, and an annotated game is exported", async ({ page }) => {
      await page.goto("/analysis");
      await page.getByRole("link", { name: "Library" }).click();
      await button(page, "Import games").waitFor();
      await choose(page, "Spring.sgf", tournament);
      await page.getByRole("radio", { name: "Renju" }).check();
      await button(page, "Open").click();
      await expect(page.getByRole("dialog")).toContainText("Spring has 3 games.");
      await expect(page.getByRole("dialog")).toContainText(/Game 3: .*move 2/);
      await button(page, "Show the games").click();

      const games = part(page, "library-game");
      await expect(games).toHaveCount(3);
      await page.getByRole("textbox", { name: "Player" }).fill("aalto");
      await page.getByText("More filters").click();
      await page.getByRole("textbox", { name: "To date" }).fill("2026-03-01");
      await expect(games).toHaveCount(1);
      const found = await saved(page, () => page.getByRole("link", { name: "Download as one file" }).click());
      expect(String(found).match(/PB\[.*?\]/g)).toEqual(["PB[Ann Aalto]"]);
      await games.getByRole("link").click();
      await expect(piecesOnBoard(page)).toHaveCount(5);
      await expect(part(page, "summary")).toContainText("Ann Aalto won by resignation");

      await button(page, "First move").click();
      await button(page, "Explore").click();
      const moves = page.getByRole("group", { name: "Moves played from here" }).getByRole("button");
      await moves.filter({ hasText: "3 games" }).click();
      await expect(moves).toHaveText([/2 games50%50%/, /1 game100%/]);
      await expectAccessible(page);
      await moves.last().click();
      await expect(page).toHaveURL(/records\/\w+#6$/);

      await button(page, "Edit").click();
      await button(page, "Interesting !?").click();
      await expect(part(page, "mark")).toHaveText("!?");
      await button(page, "Comment").click();
      await page.getByRole("textbox", { name: "Comment" }).fill("As at the club");
      await button(page, "Save").click();
      await button(page, "Labels").click();
      await part(page, "label-board").click();
      await button(page, "Save").click();
      await button(page, "Game details").click();
      await page.getByRole("textbox", { name: "Title" }).fill("Diagonal ideas");
      await button(page, "Save").click();
      await button(page, "Delete from here").click();
      await button(page, "Delete").click();
      await expect(piecesOnBoard(page)).toHaveCount(1);
      await button(page, "Undo").click();
      await expect(part(page, "label")).toHaveText("A");

      await button(page, "Export picture").click();
      await page.getByLabel("Move numbers").check();
      const png = await saved(page, () => button(page, "Save the picture").click());
      const [red, , blue] = await page.evaluate(colourAt, [
        `data:image/png;base64,${png.toString("base64")}`,
        0.97,
        0.5,
      ]);
      expect(red - blue, "the board is of wood").toBeGreaterThan(60);
      await page.getByRole("radio", { name: "SVG" }).check();
      const svg = String(await saved(page, () => button(page, "Save the picture").click()));
      expect(svg).toContain('<radialGradient id="stone-white"');
      expect(svg.match(/>(2|A)<\/text>/g), "a coordinate, a move's number and the label").toHaveLength(3);
      await page.getByRole("radio", { name: "Animation" }).check();
      const gif = await saved(page, () => button(page, "Save the game as a GIF").click());
      const frameHeader = "\x21\xf9\x04\x05";
      expect(gif.toString("latin1").split(frameHeader).length - 1).toBe(3);
      await button(page, "Close").click();

      await button(page, "Menu").click();
      const record = String(await saved(page, () => page.getByRole("link", { name: "Download", exact: true }).click()));
      expect(record).toMatch(
        /DT\[2026-03-01\]PB\[Ann Aalto\]PW\[Ben Berg\]RE\[B\+R\]ON\[Kyugetsu \(D9\)\]GN\[Diagonal ideas\]EV\[Spring Open\]/,
      );
      expect(record).toMatch(/\(\n;W\[[gi]{2}\]C\[As at the club\]IT\[\]LB\[hh:A\]\n\)/);
    });
  });
}

test("files from the wild open as they should, once their questions are answered", async ({ page }) => {
  const folder = "../testdata/records/wild";
  const expected = JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));

  for (const [name, { variant, moves, final_score, comment }] of Object.entries(expected)) {
    await page.goto("/");
    await choose(page, name, readFileSync(`${folder}/${name}`));
    const question = page.getByRole("dialog").getByText(/does not say/);
    const board = part(page, "board");
    for (await question.or(board).waitFor(); await question.isVisible(); await question.or(board).waitFor()) {
      const asked = await question.textContent();
      if (asked.includes("our games")) await page.getByRole("combobox", { name: "Game" }).selectOption(variant);
      if (asked.includes("encoded")) await page.getByRole("radio", { name: comment }).check();
      await button(page, "Open").click();
      await page.getByText(asked).waitFor({ state: "detached" });
    }

    const address = `/api${new URL(page.url()).pathname}`;
    const tree = await (await page.request.get(`${address}/tree`)).json();
    if (variant) expect(tree.variant, name).toBe(variant);
    if (moves) await expect(page.getByRole("heading", { name: `Move ${moves} of ${moves}` }), name).toBeVisible();
    if (comment) expect(tree.nodes.map((node) => node.comment)).toContain(comment);
    const winner = { "B+": tree.seats[0].name || "Black", "W+": tree.seats[1].name || "White" }[final_score];
    if (winner) await expect(part(page, "summary"), name).toContainText(`${winner} won`);
    if (name.startsWith("skipped")) await expect(part(page, "warnings")).toContainText("out of turn");
  }
});

test("an import that is opened again does not ask what has been answered", async ({ page }) => {
  await page.goto("/library");
  await button(page, "Import games").waitFor();
  await choose(page, "Spring.sgf", Buffer.from("(;GM[4]PB[Zo\xeb];B[hh];W[ii])", "latin1"));
  await page.getByRole("radio", { name: "Renju" }).waitFor();
  await button(page, "Close").click();
  await expect(part(page, "collection")).toContainText("It needs an answer");
  await button(page, "The import of Spring").click();
  await button(page, "Open").click();
  await page.getByRole("radiogroup", { name: "Encoding" }).waitFor();

  // Nothing more is loaded, so the list still has the first question.
  await page.route(/api\/collections/, () => {});
  await button(page, "Close").click();
  await button(page, "The import of Spring").click();
  await button(page, "Cancel the import").waitFor();
  await expect(page.getByRole("radio", { name: "Renju" })).toHaveCount(0, { timeout: 1000 });
});
