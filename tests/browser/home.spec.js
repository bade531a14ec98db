import { GUTTER, bowlWith, laneSave, openLane, strikes } from "./support/lane.js";
import { MIXED, cardLink, expect, test } from "./support/recreo.js";
import { CROWDED } from "./support/screens.js";
import { REAL_SCREENS, outOfSight } from "./support/sight.js";

const mainStart = (app, game) => app.page.locator(`.game-card.${game} .main-start`);

test("home leads to each game, Back returns, and it says where each stands", async ({ app, page }) => {
  await app.open("#/");
  const moves = { bowling: () => app.click("close").then(() => app.field("line").fill("Ana: X|72")), snakes: () => app.click("roll"), roulette: () => app.spot("1").click() };
  for (const [game, move] of Object.entries(moves)) {
    await app.follow(page.locator(`.game-card :is([href="#/${game}"], [href="#/${game}?start=names"])`));
    await expect(app.main).toHaveAttribute("data-page", game);
    await expect(game === "bowling" ? app.field("name") : page.locator("h1")).toBeFocused();
    await move();
    await app.back();
  }
  await expect(page.locator(".game-card")).toHaveText([/Keep score Ana has 28 in frame 3/, /Continue (Fox|Elephant) leads, on square\s\d/, /Continue You have \$100,000/]);
  await app.leaveBy(() => page.locator(".game-card.bowling").click({ position: { x: 40, y: 40 } }));
  await expect(app.action("throw")).toBeVisible();
});

test("it says where a game stands as a person would", async ({ app, page }) => {
  const says = async (game, words) => {
    await app.visit("#/");
    await expect(page.locator(`.game-card.${game}`)).toContainText(words);
  };
  await app.open("#/bowling");
  await app.bowl(7, 2);
  await says("bowling", "You have 9 in frame 2");
  await app.open("#/bowling");
  await app.paste("Ana: X|72\nBen: 81");
  await says("bowling", "Ben’s turn, in frame 2");
  await openLane(app, laneSave({ balls: strikes(2) }));
  await says("bowling", "Continue You have 30 in frame 3");
  await openLane(app, laneSave({ balls: strikes(1) }, { balls: strikes(1), computer: "expert" }));
  await says("bowling", "You and Owl are level at 10");
  await openLane(app, laneSave({ balls: "0,0" }, { balls: strikes(1), computer: "expert" }));
  await says("bowling", "Owl leads, 10 to 0");
  await app.open("#/snakes?rolls=2");
  await app.steer(6, 2);
  await app.click("roll");
  await says("snakes", "Neck and neck, on square 2");
});

test.describe("“Keep score”", () => {
  const keepScore = async (app) => {
    await app.open("#/");
    await app.follow(app.link("Keep score"));
  };

  test("is ready for names in one tap, and then goes back to that game", async ({ app, page }) => {
    await keepScore(app);
    await expect(app.field("name")).toBeFocused();
    await page.keyboard.type("Ana\nBen\nCy");
    await app.click("close");
    await app.bowl(10);
    await expect(app.field("line")).toHaveValue(/^Ana: .*X.*\nBen:.*\nCy:/);
    await expect(page).toHaveURL(/#\/bowling$/);
    for (const goBack of [keepScore, () => app.open("#/bowling?start=names")]) {
      await goBack(app);
      await app.shows({ best: [300, 300, 300] });
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
  });

  test("opens today's finished card, and offers an earlier night's bowlers for a new one", async ({ app, page }) => {
    await app.open(cardLink([`Ana: ${MIXED}`]));
    await app.click("keep");
    await keepScore(app);
    await app.shows({ total: 167 });
    await app.open(cardLink(["Bo: = 150"], { date: "2020-03-14" }));
    await app.click("keep");
    await keepScore(app);
    await expect(app.field("name")).toHaveValue("Bo");
    await app.field("name").fill("Cy");
    await app.click("close");
    await app.shows({ total: 0 });
    await app.goTo("History");
    await app.shows({ games: 2, pins: 317 });
    await expect(page.locator(".history-list li", { hasText: "150" }).first()).toContainText("Bo");
  });
});

test.describe("after a game has ended, home says how, and one tap plays again", () => {
  test("on the lane", async ({ app, page }) => {
    await openLane(app, laneSave({ name: "Ana", balls: strikes(11) }));
    await bowlWith(app, { shot: GUTTER });
    await app.open("#/");
    await expect(mainStart(app, "bowling")).toContainText("Play again Final score: 290");
    await mainStart(app, "bowling").click();
    await expect(page).toHaveURL(/#\/bowling\/lane$/);
    await bowlWith(app, { shot: GUTTER });
    await app.open("#/bowling/lane?start=again");
    await app.shows({ reading: "-" });
    await app.open("#/bowling/history");
    await app.shows({ games: 1 });
  });

  test("at snakes and ladders", async ({ app, page }) => {
    await app.open("#/snakes?name1=Ana&name2=Bo&board=4:1-16&ending=first");
    await app.steer(6, 1);
    await app.click("roll");
    await app.open("#/");
    await expect(mainStart(app, "snakes")).toContainText("Play again Ana wins!");
    await mainStart(app, "snakes").click();
    await app.steer(2, 1);
    await app.steer(6, 2);
    await app.click("roll");
    await app.reload();
    await app.shows({ round: 1, result: [] });
    await expect(page.locator(".players li")).toHaveText([/Ana.*Wins:\s*1/, /Bo/]);
  });

  test("at roulette", async ({ app }) => {
    await app.open("#/roulette?table=european");
    await app.spot("red").click();
    await app.spin(0, "european");
    await app.click("quit");
    await app.open("#/");
    await expect(mainStart(app, "roulette")).toContainText("Play again You ended with $99,000");
    await mainStart(app, "roulette").click();
    await app.spot("black").click();
    await app.click("confirm");
    await app.shows({ state: "playing", balance: 100000, staked: 1000 });
  });
});

for (const lang of ["en", "es"]) {
  test(`in ${lang}, every start is 44 px or more, and from a tablet up they are all on screen`, async ({ app, page }) => {
    await app.open(`#/?lang=${lang}`);
    for (const saves of [{}, CROWDED]) {
      await app.store(saves);
      await app.reload();
      for (const [width, height] of REAL_SCREENS) {
        await page.setViewportSize({ width, height });
        const sizes = await page.locator(".game-card a").evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
        expect.soft([sizes.length, Math.min(44, ...sizes)], `${width}×${height}`).toEqual([15, 44]);
        const needed = width >= 768 ? ".game-card a" : height >= 664 ? ".main-start" : ".game-card:not(:last-child) a";
        expect.soft(await outOfSight(page, [needed]), `${width}×${height}`).toEqual([]);
      }
    }
  });
}
