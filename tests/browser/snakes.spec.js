import { OVERTAKEN, PHONE, expect, fixture, test } from "./support/recreo.js";

async function againstComputer(app) {
  await app.click("new-game");
  await app.page.getByLabel("Computer").nth(1).check();
  await app.page.getByLabel("Draw who starts").uncheck();
  await app.click("confirm");
}

test("a game is played to its end, finishing the round, and a rematch keeps the tally", async ({ app, page }) => {
  await app.open("#/snakes");
  await app.shows({ position: [0, 0], round: 0, die: [], result: [] });
  await expect(page.locator("[data-square]")).toHaveCount(64);
  await app.steer(2, 1);
  await app.steer(6, ...OVERTAKEN);
  for (let roll = 1; roll < OVERTAKEN.length; roll++) await app.click("roll");
  await expect(app.status("Player 2 still has a roll")).toBeVisible();
  await app.shows({ result: [] });
  await app.click("roll");
  await app.shows({ position: [66, 67], round: 18, die: 4, result: 2 });
  await expect(app.action("roll")).toBeDisabled();
  const rows = (await app.download(app.action("csv"))).trim().split("\r\n");
  expect([rows.length, rows[1], rows[36]]).toEqual([37, "1,Player 1,6,6,0", "18,Player 2,4,66,67"]);
  await app.click("restart");
  await app.shows({ position: [0, 0], wins: [0, 1] });
});

test("every reference game opens from its link, and every refused board is refused", async ({ app }) => {
  const { games, refused_boards } = fixture("snakes.json");
  for (const { board, ending, players, first, rolls, positions, round, result } of games) {
    await app.open(`#/snakes?${new URLSearchParams({ board, ending, players, first, rolls })}`);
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
  await page.getByRole("radio", { name: "Heart" }).nth(2).check();
  await page.getByLabel("Classic 10×10").check();
  await page.getByLabel("Everyone arrives").check();
  await expect(app.alert).toContainText("classroom board only");
  await page.getByLabel("Bounce back").check();
  await app.click("confirm");
  await app.steer(4, 3);
  await app.steer(6, 1);
  await app.click("roll");
  await expect(app.status("<i>Eva</i> starts. <i>Eva</i> rolls 1, lands on 1 and climbs to 38.")).toBeVisible();
  await app.reload();
  await expect(page.getByText("Ending: Bounce back")).toBeVisible();
  await expect(page.locator(".piece use").nth(2)).toHaveAttribute("href", "#heart");
  await app.click("share");
  await app.open(new URL(await app.field("link").inputValue()).hash);
  await app.shows({ position: [0, 0, 38, 0] });
});

test("typed rolls are played all together or not at all", async ({ app }) => {
  await app.open("#/snakes");
  await app.unfold("Use a real die");
  for (const [text, refusal] of [["3 5 7", "Roll 3 is “7”"], [`${OVERTAKEN}1`, "ends with roll 36"]]) {
    await app.field("rolls").fill(text);
    await app.click("play-rolls");
    await expect(app.alert).toContainText(refusal);
  }
  await app.field("rolls").fill("3, 5, 1, 6");
  await app.field("rolls").press("Enter");
  await app.shows({ position: [7, 11], round: 2 });
  expect(await app.page.evaluate(() => window.chance.calls)).toBe(0);
});

test("the computer takes its turns", async ({ app }) => {
  await app.open("#/snakes");
  await againstComputer(app);
  await app.steer(6, 2, 5);
  await app.click("roll");
  await app.shows({ position: [2, 5] });
  await app.idle();
  await expect(app.status("Player 1 rolls 2 and lands on 2. Computer 2 rolls 5")).toBeVisible();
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
  await page.getByLabel("exact chance").check();
  await app.field("tie-chance").waitFor();
  const chances = [...(await app.values("chance")), ...(await app.values("tie-chance"))];
  expect(chances.map((chance) => (chance * 6).toFixed(9))).toEqual(["2.000000000", "3.000000000", "1.000000000"]);
});

test("a board is made by tapping, played, and printed on one page", async ({ app, page }) => {
  const tap = async (...squares) => {
    for (const square of squares) await app.action("square", square).click();
  };
  await app.open("#/snakes/editor");
  await page.getByLabel("Size").selectOption("5×5");
  await tap(3, 14, 22, 6, 7, 9, 7);
  await expect(app.field("board")).toHaveValue("5:3-14,22-6");
  expect(Number((await app.values("mean-moves"))[0])).toBeCloseTo(8.70341004346, 9);
  await tap(14, 20);
  await expect(app.alert).toContainText("square 14, where another starts");
  await app.click("play-board");
  await expect(page.locator("[data-square]")).toHaveCount(25);
  for (const fragment of ["#/snakes", "#/snakes?board=classic", "#/snakes/editor"]) {
    await app.open(fragment);
    for (const landscape of [false, true]) {
      expect((await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
  }
});

test.describe("with motion", () => {
  test.use({ ...PHONE, reducedMotion: "no-preference" });

  test.beforeEach(({ app }) => app.open("#/snakes"));

  const rolls = async (app) => JSON.parse((await app.storage())["recreo:snakes"] ?? "{}").data?.rolls ?? "";

  /** Long enough for several moves, if anything were still making them. */
  async function letTimePass(app) {
    await app.animateAt(10);
    await app.page.waitForTimeout(1000);
  }

  test("the coin is seen, no figure runs ahead, and a click only skips", async ({ app, page }) => {
    await app.animateAt(0);
    await app.steer(2, 2);
    await app.steer(6, 4);
    await app.click("roll");
    await expect(page.locator(".coin")).toBeVisible();
    await expect(app.main).toHaveAttribute("aria-busy", "true");
    await app.shows({ position: [0, 0], die: [], round: 0 });
    expect((await app.storage())["recreo:snakes"]).toContain('"rolls":"4"');
    await app.click("roll");
    await app.shows({ position: [0, 7], die: 4, round: 1 });
    await app.idle();
    expect(await page.evaluate(() => window.chance.calls)).toBe(2);
  });

  test("a move is shown in order, and each moment lasts as long as the stylesheet says", async ({ app, page }) => {
    await page.evaluate(() => {
      window.ended = [];
      const noteEnd = async ({ target, animationName }) => {
        if (!target.matches(".coin, .die, .piece:last-of-type")) return;
        await Promise.all(target.getAnimations().map(({ finished }) => finished));
        window.ended.push(animationName ?? "move");
      };
      addEventListener("animationstart", noteEnd);
      addEventListener("transitionstart", noteEnd);
    });
    await app.steer(2, 2);
    await app.steer(6, 4);
    await app.click("roll");
    await app.shows({ position: [0, 7] });
    // Four hops to the foot of the ladder, a rest, and the climb.
    expect(await page.evaluate(() => window.ended)).toEqual(["toss", "wait", "tumble", "move", "move", "move", "move", "wait", "move"]);
  });

  test("the computer pauses before it rolls", async ({ app }) => {
    await againstComputer(app);
    await app.animateAt(0);
    await app.steer(6, 2, 5);
    await app.click("roll", "roll");
    await app.shows({ position: [2, 0] });
    await app.page.waitForTimeout(1000);
    expect(await rolls(app)).toBe("2");
    await app.animateAt(1);
    await app.shows({ position: [2, 5] });
  });

  test("Play it out can be stopped", async ({ app }) => {
    await expect(app.action("play-out")).not.toBeInViewport();
    await app.click("play-out");
    await expect.poll(() => rolls(app), { timeout: 15_000 }).toMatch(/\d\d/);
    await app.click("stop");
    const played = await rolls(app);
    await letTimePass(app);
    await app.idle();
    expect(await rolls(app)).toBe(played);
  });

  test("a new game in mid-move leaves nothing of the old one running", async ({ app }) => {
    await againstComputer(app);
    await app.animateAt(0);
    await app.click("roll", "new-game", "confirm");
    await letTimePass(app);
    await app.shows({ position: [0, 0], round: 0 });
    await app.animateAt(1);
    await app.click("play-out");
    await expect.poll(() => rolls(app)).not.toBe("");
    await app.click("restart", "confirm");
    await letTimePass(app);
    await app.shows({ position: [0, 0], round: 0 });
    await app.idle();
  });
});

test("a jump's length fits its badge, with two digits too", async ({ app, page }) => {
  await app.open("#/snakes?board=classic");
  const spare = await page.locator(".badge").evaluateAll((all) => all.map(({ children: [pill, text] }) => pill.getBBox().width - text.getBBox().width));
  expect(spare).toHaveLength(19);
  expect(Math.min(...spare)).toBeGreaterThan(0);
});
