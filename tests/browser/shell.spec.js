import { MIXED, expect, test } from "./support/recreo.js";

test("home leads to each game, Back returns, and it says where each stands", async ({ app, page }) => {
  await app.open("#/");
  const moves = { bowling: () => app.field("line").fill("Ana: X|72"), snakes: () => app.click("roll"), roulette: () => app.spot("1").click() };
  for (const [game, move] of Object.entries(moves)) {
    await page.locator(`.game-card [href="#/${game}"]`).click();
    await expect(app.main).toHaveAttribute("data-page", game);
    await expect(page.locator("h1")).toBeFocused();
    await move();
    await page.goBack();
  }
  await expect(page.locator(".standing")).toHaveText([/Frame 3, Ana 28/, /Round 1, Player \d on \d/, /You have \$100,000/]);
  await page.locator(".game-card.bowling").click({ position: { x: 40, y: 40 } });
  await expect(app.action("throw")).toBeVisible();
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the link's language wins, then the stored one, then the browser's", async ({ app, page }) => {
    await app.open("#/roulette");
    await expect(app.field("balance")).toHaveText("$100.000");
    await app.click("language");
    await app.reload();
    await expect(app.field("balance")).toHaveText("$100,000");
    await app.open("#/?lang=es");
    await page.getByRole("link", { name: "Ruleta", exact: true }).click();
    await expect(app.action("spin")).toHaveText("Girar");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await app.open("#/roulette");
    await expect(app.action("spin")).toHaveText("Spin");
  });
});

test("an unknown page gets home and a note, and a bad value an alert that names it", async ({ app }) => {
  await app.open("#/poker");
  await expect(app.main).toHaveAttribute("data-page", "home");
  await expect(app.status("doesn’t exist")).toBeVisible();
  await app.open("#/snakes?ending=never&colour=red");
  await expect(app.alert).toContainText("ending=never");
});

for (const { game, link, move, field, saved, linked, moved } of [
  { game: "bowling", link: "line=9-", move: (app) => app.bowl(1), field: "reading", saved: "1", linked: "9-", moved: "9-|1" },
  { game: "snakes", link: "rolls=35", move: (app) => app.click("roll"), field: "position", saved: [2, 0], linked: [3, 5], moved: [5, 5] },
]) {
  test(`a ${game} link never destroys the saved game`, async ({ app, page }) => {
    await app.open(`#/${game}`);
    await app.steer(6, 1, 2);
    await move(app);
    await app.open(`#/${game}?${link}`);
    await app.shows({ [field]: linked });
    await move(app);
    await app.click("cancel");
    await page.getByRole("link", { name: "Back to my game" }).click();
    await app.shows({ [field]: saved });

    await page.goBack();
    await app.shows({ [field]: linked });
    await app.steer(6, 2);
    await move(app);
    await app.click("confirm");
    await expect(page).toHaveURL(new RegExp(`#/${game}$`));
    await app.reload();
    await app.shows({ [field]: moved });
  });
}

test("a finished card that a link replaces stays in the history", async ({ app }) => {
  await app.open("#/bowling");
  await app.field("line").fill(`Ana: ${MIXED}`);
  await app.open("#/bowling?line=9-");
  await app.bowl(1);
  await app.open("#/bowling/history");
  await app.shows({ average: 167 });
});

test("starting over asks first when it would lose something", async ({ app }) => {
  const games = [
    ["bowling", () => app.bowl(1, 1), "total", 2],
    ["snakes", () => app.click("roll"), "round", 1],
    ["roulette", () => app.spot("1").click(), "staked", 1000],
  ];
  for (const [game, move, field, value] of games) {
    await app.open(`#/${game}`);
    await move();
    await app.click("restart", "cancel");
    await app.shows({ [field]: value });
    await expect(app.action("restart")).toBeFocused();
    await app.click("restart", "confirm");
    await app.shows({ [field]: 0 });
  }
});
