import { OVERTAKEN, expect, fixture, test } from "../support/recreo.js";
import { outOfSight } from "../support/sight.js";
import { againstComputer, namePlayers, printedPages, savedMatch, sharedLink, tick } from "../support/snakes.js";

test("a game is played to its end, finishing the round, and a rematch keeps the tally", async ({ app, page }) => {
  await app.open("#/snakes");
  await app.shows({ position: [0, 0], round: 0, die: [], result: [] });
  await expect(page.locator("[data-square]")).toHaveCount(64);
  await app.steer(2, 1);
  await app.steer(6, ...OVERTAKEN);
  for (let roll = 1; roll < OVERTAKEN.length; roll++) await app.click("roll");
  await expect(app.status("Elephant still has a roll")).toBeVisible();
  await app.shows({ result: [] });
  await app.click("roll");
  await app.shows({ position: [66, 67], round: 18, die: 4, result: 2 });
  await expect(app.action("roll")).toBeDisabled();
  await app.disclose("more");
  const rows = (await app.download(app.action("csv"))).trim().split("\r\n");
  expect([rows.length, rows[1], rows[36]]).toEqual([37, "1,Fox,6,6,0", "18,Elephant,4,66,67"]);
  await app.click("restart");
  await app.shows({ position: [0, 0], wins: [0, 1] });
});

test("every reference game opens from its link, and every refused board is refused", async ({ app }) => {
  const { games, house_games, refused_boards } = fixture("snakes.json");
  await app.open("#/");
  for (const { positions, round, result, ...game } of [...games, ...house_games]) {
    await app.visit(`#/snakes?${new URLSearchParams(game)}`);
    await app.shows({ position: positions, round, result });
  }
  await app.open("#/snakes/editor");
  const reasons = new Set();
  for (const { board } of refused_boards) {
    const before = [...reasons].at(-1) ?? "";
    await app.field("board").fill(board);
    await app.field("board").press("Enter");
    await expect(app.alert).not.toHaveText(before);
    reasons.add(await app.alert.textContent());
  }
  expect([reasons.size, (await app.storage())["recreo:board"]]).toEqual([refused_boards.length, undefined]);
});

test("options are chosen behind New game, remembered, and shared", async ({ app, page }) => {
  await app.open("#/snakes");
  await app.click("new-game");
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await app.field("name").nth(2).fill("<i>Eva</i>");
  await page.getByRole("radio", { name: "Rabbit" }).nth(2).check();
  await page.getByLabel("Everyone arrives").check();
  await expect(page.getByLabel("A six rolls again")).toHaveCount(0);
  await page.getByLabel("Classic 10×10").check();
  await expect(page.getByLabel("Everyone arrives")).toHaveCount(0);
  await page.getByLabel("Bounce back").check();
  await page.getByLabel("A six rolls again").check();
  await app.click("confirm");
  await app.steer(4, 3);
  await app.steer(6, 1);
  await app.click("roll");
  await expect(app.status("<i>Eva</i> starts. <i>Eva</i> rolls 1, lands on 1 and climbs to 38.")).toBeVisible();
  await app.reload();
  await app.disclose("more");
  await expect(page.getByText("Ending: Bounce back")).toBeVisible();
  await expect(page.locator(".piece use").nth(2)).toHaveAttribute("href", "#rabbit");
  await app.open(await sharedLink(app));
  await app.shows({ position: [0, 0, 38, 0] });
  await expect(page.locator(".piece use").nth(2)).toHaveAttribute("href", "#rabbit");
  await expect(page.locator(".terms")).toContainText("A six rolls again");
});

test("on a phone, a refusal in New game doesn't cover the board that is being typed", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("#/snakes");
  await app.click("new-game");
  await app.field("typed-board").evaluate((field) => field.scrollIntoView({ block: "end" }));
  await app.field("typed-board").press("?");
  await expect(app.alert).toBeVisible();
  expect(await outOfSight(page, ["[data-field=typed-board]", "[role=alert]"])).toEqual([]);
});

test("typed rolls are played all together or not at all, and can be taken back", async ({ app }) => {
  await app.open("#/snakes");
  await app.disclose("more");
  await app.unfold("Use a real die");
  for (const [text, refusal] of [["3 5 7", "Roll 3 is “7”"], ["12 -3", "is “-”"], ["3 12 5", "Roll 2 is “12”"], [`${OVERTAKEN}1`, "ends with roll 36"]]) {
    await app.field("rolls").fill(text);
    await app.click("play-rolls");
    await expect(app.alert).toContainText(refusal);
  }
  await app.field("rolls").fill("3, 5, 1, 6");
  await app.field("rolls").press("Enter");
  await app.shows({ position: [7, 11], round: 2 });
  expect(await app.page.evaluate(() => window.chance.calls)).toBe(0);
  await app.click("take-back");
  await app.shows({ position: [7, 5] });
  await app.reload();
  await app.disclose("more");
  await app.unfold("Use a real die");
  await app.click("take-back");
  await app.shows({ position: [3, 5] });
  await app.click("roll");
  await expect(app.action("take-back")).toBeDisabled();
});

test("the computer takes its turns", async ({ app }) => {
  await app.open("#/snakes");
  await againstComputer(app);
  await app.steer(6, 2, 5);
  await app.click("roll");
  await app.shows({ position: [2, 5] });
  await app.idle();
  await expect(app.status("Fox rolls 2 and lands on 2. Elephant rolls 5")).toBeVisible();
});

test("Play it out reaches the end", async ({ app }) => {
  await app.open("#/snakes");
  await app.steer(2, 1);
  await app.steer(6, ...OVERTAKEN);
  await app.click("play-out");
  await app.shows({ result: 2, position: [66, 67] });
  await app.idle();
});

test("the bar gives each player's exact chance", async ({ app, page }) => {
  // Seat 1 is on 66 and seat 2 on 63: 4, 5 or 6 wins, and 3 ties.
  await app.open(`#/snakes?rolls=${OVERTAKEN.slice(0, -1)}`);
  await tick(app, "exact chance");
  await app.field("tie-chance").waitFor();
  const chances = [...(await app.values("chance")), ...(await app.values("tie-chance"))];
  expect(chances.map((chance) => (chance * 6).toFixed(9))).toEqual(["2.000000000", "3.000000000", "1.000000000"]);
  const widths = await page.locator(".chance-bar i").evaluateAll((all) => all.map((one) => one.offsetWidth / one.parentElement.offsetWidth));
  expect(widths.map((width) => (width * 6).toFixed(1))).toEqual(["2.0", "3.0", "1.0"]);
});

test("an impossible tie is 0, and with bumping no chance is given", async ({ app, page }) => {
  await app.open("#/snakes?ending=all&players=2&rolls=6626316416666412534436533633252341133616123");
  await tick(app, "exact chance");
  await app.shows({ "tie-chance": 0 });
  await expect(app.field("tie-chance")).toHaveText("0%");
  await app.open("#/snakes?bump=start");
  await app.disclose("more");
  await expect(page.getByText("no exact chances")).toBeVisible();
  await app.shows({ chance: [] });
});

test("the ending names and crowns all who tied", async ({ app, page }) => {
  await app.open("#/snakes?players=4&board=4:&rolls=666666264444&name1=Ana&name2=Bo&name3=Cy&name4=Di");
  await app.shows({ position: [16, 16, 12, 16], result: "tie" });
  await expect(app.field("result")).toHaveText("It’s a tie between Ana, Bo, and Di!");
  await expect(page.locator('.result [href="#crown"]')).toHaveCount(3);
});

test("the die rolls too, and a double tap on either rolls once", async ({ app }) => {
  await app.open("#/snakes?first=1");
  await app.steer(6, 2, 3, 1);
  await app.action("roll").dblclick();
  await app.shows({ position: [2, 0] });
  await app.action("die").dblclick();
  await app.shows({ position: [2, 3], die: 3 });
});

test("a print has the board, and every move", async ({ app, page }) => {
  for (const fragment of ["#/snakes", "#/snakes?board=classic", "#/snakes/editor"]) {
    await app.open(fragment);
    for (const landscape of [false, true]) expect(await printedPages(page, { landscape })).toBe(1);
  }
  await app.open(`#/snakes?rolls=${OVERTAKEN}`);
  await page.evaluate(() => addEventListener("beforeprint", () => (window.printedRows = document.querySelectorAll("tbody tr").length)));
  expect(await printedPages(page)).toBeGreaterThan(1);
  expect(await page.evaluate(() => window.printedRows)).toBe(OVERTAKEN.length);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.getByRole("table")).toBeVisible();
});

test.describe("one tap", () => {
  const STARTS = [
    ["Against the computer", "computer", { board: "classroom", players: [{ name: "Ana", computer: false }, { computer: true }] }],
    ["Bedtime board", "little", { board: "little", ending: "first", house: [] }],
    ["Family classic", "family", { board: "classic", ending: "exact", house: ["six"], players: [{ name: "Ana" }, { name: "" }] }],
  ];

  for (const [label, action, saved] of STARTS) {
    test(`starts “${label}” from the home page and from New game`, async ({ app }) => {
      await app.open("#/snakes");
      await namePlayers(app, "Ana");
      await app.open("#/");
      await app.follow(app.link(label));
      await app.click("roll");
      await app.idle();
      expect(await savedMatch(app)).toMatchObject({ ...saved, rolls: expect.stringMatching(/\d/) });
      await app.click("new-game", action, "cancel");
      expect((await savedMatch(app)).rolls).not.toBe("");
      await app.click("new-game", action, "confirm");
      expect(await savedMatch(app)).toMatchObject({ ...saved, rolls: "" });
    });
  }

  test("draws a new surprise board, of the length asked for", async ({ app }) => {
    const boards = new Set();
    for (const rounds of [8, 15, 30, 30]) {
      await app.open("#/snakes");
      await app.click("new-game");
      await app.action("surprise", rounds).click();
      boards.add((await savedMatch(app)).board);
      await app.disclose("more");
      await app.follow(app.link("Odds"));
      await app.field("mean-rounds").waitFor();
      expect(Math.abs((await app.values("mean-rounds"))[0] / rounds - 1)).toBeLessThanOrEqual(0.05);
    }
    expect(boards.size).toBe(4);
  });

  test("keeps the computer's seat, and a new player leaves the others their wins", async ({ app, page }) => {
    await app.open(`#/snakes?rolls=${OVERTAKEN}&name1=Ana&computer2=1`);
    await app.click("restart");
    for (const action of [app.action("little"), app.action("family"), app.action("surprise", 8)]) {
      await app.click("new-game");
      await action.click();
      expect(await savedMatch(app)).toMatchObject({ players: [{ name: "Ana" }, { computer: true }], tally: [0, 1, 0] });
    }
    await app.click("new-game");
    await page.getByRole("radio", { name: "3", exact: true }).check();
    await expect(page.locator("dialog .notice")).toHaveCount(0);
    await app.click("confirm");
    await app.shows({ wins: [0, 1, 0] });
  });

  test("plays the surprise board that was shown, even after a look at its odds", async ({ app }) => {
    await app.open("#/");
    await app.follow(app.link("Surprise board"));
    const shown = new URLSearchParams(await sharedLink(app)).get("board");
    await app.follow(app.link("Odds"));
    await app.field("mean-rounds").waitFor();
    await app.back();
    await app.click("roll");
    expect((await savedMatch(app)).board).toBe(shown);
  });
});

test.describe("a link", () => {
  test("asks before it replaces names and a tally", async ({ app, page }) => {
    await app.open("#/snakes");
    await namePlayers(app, "Ana", "Bo");
    await app.click("play-out");
    await app.field("result").waitFor();
    const before = await savedMatch(app);
    await app.open("#/snakes?rolls=3&computer2=1");
    await app.click("roll");
    await expect(page.getByRole("dialog")).toContainText("tally of wins");
    await app.click("cancel");
    expect(await savedMatch(app)).toEqual(before);
    await app.follow(app.link("Back to my game"));
    await expect(page.locator(".players")).toContainText("Ana");
  });

  test("carries the names and the computer's seat", async ({ app, page }) => {
    await app.open("#/snakes?name1=Ana&name2=Bo");
    await expect(page.locator(".players .name")).toHaveText(["Ana", "Bo"]);
    await againstComputer(app);
    await app.open(await sharedLink(app));
    await app.steer(6, 2, 5);
    await app.click("roll");
    await app.shows({ position: [2, 5] });
  });

  test("is left by New game, with one question about the saved game", async ({ app, page }) => {
    await app.open("#/snakes");
    await app.click("roll");
    await app.open("#/snakes?board=little&rolls=11");
    await app.click("new-game");
    await expect(page.getByRole("dialog")).toContainText("Your game in progress will be lost.");
    await app.click("confirm");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.shows({ position: [0, 0] });
    expect([new URL(page.url()).hash, (await savedMatch(app)).board]).toEqual(["#/snakes", "little"]);
  });
});
