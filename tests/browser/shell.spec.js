import { MIXED, expect, test } from "./support/recreo.js";

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the link's language wins, then the stored one, then the browser's", async ({ app, page }) => {
    await app.open("#/roulette");
    await expect(app.field("balance")).toHaveText("$100.000");
    await app.click("language");
    await app.reload();
    await expect(app.field("balance")).toHaveText("$100,000");
    await app.open("#/?lang=es");
    await app.follow(app.link("Ruleta", { exact: true }));
    await expect(app.action("spin")).toHaveText("Girar");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await app.open("#/roulette");
    await expect(app.action("spin")).toHaveText("Spin");
  });
});

test("a tap on the language that a link chose saves it in the place of another", async ({ app, page }) => {
  await app.open("#/?lang=en");
  await app.open("#/?lang=es");
  await app.follow(app.link("Ajustes"));
  await page.getByRole("radio", { name: "Español" }).click();
  await app.open("#/");
  await expect(page.locator("h1")).toHaveText("¿A qué jugamos?");
});

test("the first link's language is saved, for the loading screen too", async ({ app, page, site, complaints }) => {
  await app.open("#/snakes?lang=es");
  await app.open("#/?lang=en");
  await expect(page.locator("h1")).toHaveText("What shall we play?");
  await app.open("#/");
  await expect(page.locator("h1")).toHaveText("¿A qué jugamos?");

  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto("about:blank");
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("Preparando")).toBeVisible();
  await (await requested).abort();
  await expect(app.alert).toContainText("No se pudieron cargar");
  complaints.splice(0);
});

test("“Play again” keeps the set-up in every game, and “New game” changes it", async ({ app }) => {
  for (const [game, labels] of Object.entries({
    bowling: { "next-game": "Play again", restart: "New game" },
    "bowling/lane": { restart: "Play again" },
    snakes: { restart: "Play again", "new-game": "New game" },
    "snakes?board=4:1-16&rolls=11": { restart: "Play again" },
    roulette: { restart: "Play again" },
  })) {
    await app.open(`#/${game}`);
    for (const [action, label] of Object.entries(labels)) await expect(app.action(action)).toHaveText(label);
  }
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
    await app.follow(app.link("Back to my game"));
    await app.shows({ [field]: saved });

    await app.back();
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
    ["snakes", () => app.click("roll").then(() => app.disclose("more")), "round", 1],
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

test("the settings list each game's preferences, and the games follow them", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("#/settings");
  await expect(page.getByText("all of them, except the roulette sitting.")).toBeVisible();
  for (const name of ["deck", "chances"]) await page.locator(`[name=${name}]`).check();
  await app.open("#/snakes");
  await expect(app.field("chance")).toHaveCount(2);
  await app.open("#/bowling");
  await expect(app.action("pin", 7)).toBeVisible();
});
