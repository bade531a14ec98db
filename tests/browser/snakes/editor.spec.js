import { PHONE, expect, fixture, test } from "../support/recreo.js";
import { savedMatch } from "../support/snakes.js";

const follow = (app, name) => app.follow(app.link(name, { exact: true }));

async function tap(app, ...squares) {
  for (const square of squares) await app.action("square", square).click();
}

test("a board is made by tapping, and played", async ({ app, page }) => {
  await app.open("#/snakes/editor");
  await page.getByLabel("Size").selectOption("5×5");
  await tap(app, 3, 14, 22, 6, 7, 9, 7);
  await expect(app.field("board")).toHaveValue("5:3-14,22-6");
  expect(Number((await app.values("mean-moves"))[0])).toBeCloseTo(8.70341004346, 9);
  await tap(app, 14, 20);
  await expect(app.alert).toContainText("square 14, where another starts");
  await app.follow(app.action("play-board"));
  await expect(page.locator("[data-square]")).toHaveCount(25);
});

test("the editor, New game and a link read a board alike", async ({ app, page }) => {
  const { boards, refused_boards } = fixture("files.json");
  for (const { text, mean_moves_exact } of boards) {
    await app.open(`#/snakes/odds?${new URLSearchParams({ board: text, ending: "exact" })}`);
    await expect.poll(async () => Number((await app.values("mean-moves"))[0])).toBeCloseTo(mean_moves_exact, 7);
  }
  await app.open("#/snakes/editor?lang=en");
  for (const [text, board] of [["3: 21\n44: 9", "8:3-21,44-9"], [boards[3].text, boards[3].board], [boards[1].text, "10:5-26,31-74,40-17,58-99,88-45"]]) {
    await app.field("board").fill(text);
    await app.field("board").press("Enter");
    await expect(app.field("board")).toHaveValue(board);
  }
  await app.open("#/snakes?lang=en");
  await app.click("new-game");
  for (const [index, reason] of ["square", "44"].entries()) {
    await app.field("typed-board").fill(refused_boards[index].text);
    await expect(app.alert).toContainText(reason);
  }
  await app.field("typed-board").fill(boards[3].text);
  await app.click("confirm");
  await expect(page.locator("[data-square]")).toHaveCount(49);
});

test("from the game and from its odds, the editor opens the newest drawing", async ({ app }) => {
  await app.open("#/snakes/editor");
  await tap(app, 3, 14);
  await app.follow(app.action("play-board"));
  for (const [detour, squares, listing] of [[[], [22, 6], "8:3-14"], [[], [30, 40], "8:3-14,22-6"], [["Odds"], [], "8:3-14,22-6,30-40"]]) {
    await app.disclose("more");
    for (const name of [...detour, "Board editor"]) await follow(app, name);
    await expect(app.field("board")).toHaveValue(listing);
    await tap(app, ...squares);
    await follow(app, "Snakes");
  }
});

test("a list that replaces a drawing is undone, even after a reload", async ({ app }) => {
  await app.open("#/snakes/editor");
  await tap(app, 3, 14, 22, 6);
  await app.field("board").fill("8:");
  await app.field("board").press("Enter");
  await app.reload();
  await app.click("undo");
  await expect(app.field("board")).toHaveValue("8:3-14,22-6");
  await app.click("redo");
  await expect(app.field("board")).toHaveValue("8:");
});

test("at 390×664, the refusal of a list comes into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("#/snakes/editor");
  await app.field("board").fill("8:5-5");
  await app.field("board").press("Enter");
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  await expect(app.field("board")).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Play waits for a refused list to be mended, and then takes one tap", async ({ app }) => {
    await app.open("#/snakes/editor");
    await app.field("board").fill("5:3-99");
    await app.action("play-board").tap();
    await expect(app.alert).toContainText("off the board");
    await app.field("board").fill("5:3-14");
    await app.action("play-board").click({ delay: 100 });
    await app.action("roll").waitFor();
    expect((await savedMatch(app)).board).toBe("5:3-14");
  });
});

test("the rules last through a visit to the odds, by its link or by Back", async ({ app, page }) => {
  await app.open("#/snakes/editor");
  await expect(page.getByLabel("Ending").locator("option")).toHaveText(["Finish the round", "First to arrive", "Exact roll", "Bounce back"]);
  await app.field("board").fill("5:3-14");
  await app.field("board").press("Enter");
  await page.getByLabel("Ending").selectOption("Bounce back");
  await page.getByLabel("A six rolls again").check();
  for (const comeBack of [() => app.back(), () => follow(app, "Board editor")]) {
    await follow(app, "Odds");
    await app.field("mean-rounds").waitFor();
    await comeBack();
    await expect(app.field("board")).toHaveValue("5:3-14");
    await expect(page.getByLabel("Ending")).toHaveValue("Bounce back");
  }
  await app.follow(app.action("play-board"));
  expect(await savedMatch(app)).toMatchObject({ board: "5:3-14", ending: "bounce", house: ["six"] });
});

test("a link's board opens in the editor, and replaces the user's own only when they agree", async ({ app, page }) => {
  await app.open("#/snakes/editor");
  await app.field("board").fill("5:3-14");
  await app.field("board").press("Enter");
  await app.open("#/snakes?board=4:2-9&ending=exact");
  await app.disclose("more");
  await follow(app, "Board editor");
  await expect(app.field("board")).toHaveValue("4:2-9");
  await app.action("square", 2).click();
  await app.click("cancel");
  await follow(app, "Back to my board");
  await expect(app.field("board")).toHaveValue("5:3-14");
  await app.back();
  await app.action("square", 2).click();
  await app.click("confirm");
  await app.reload();
  await expect(app.field("board")).toHaveValue("4:");
  await expect(page.getByLabel("Ending")).toHaveValue("Exact roll");
});

test("Play on the odds page plays the rules that it shows", async ({ app }) => {
  await app.open("#/snakes/odds?board=4:2-9&ending=first&players=3&enter=six");
  await follow(app, "Play");
  await app.click("roll");
  expect(await savedMatch(app)).toMatchObject({ board: "4:2-9", ending: "first", house: ["enter"], players: { length: 3 } });
});
