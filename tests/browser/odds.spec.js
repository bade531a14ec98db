import { showsExactly } from "./support/odds.js";
import { expect, fixture, test } from "./support/recreo.js";
import { outOfSight } from "./support/sight.js";

test("each page opens on its answer and its picture, above the form", async ({ app, page }) => {
  for (const [link, answer] of [
    ["bowling/odds", /167 or more is about 1 in 880,000$/],
    ["bowling/odds?score=300", /score 300 is just one$/],
    ["bowling/odds?score=1", /1 or less is less than 1 in a billion$/],
    ["snakes/odds", /lasts 17\.6 rounds$/],
    ["snakes/odds?bump=start", /lasts \d\d\.\d rounds$/],
    // The gambler's ruin, with ten stakes of twenty: 1 / (1 + (19/18)^10).
    ["roulette/odds?table=european&bet=red", /\$100,000 into \$200,000 is 36\.8%$/],
    ["roulette/systems", /2\.7%$/],
  ]) {
    await app.open(`#/${link}`);
    await expect(page.locator(".answer")).toHaveText(answer);
    for (const [width, height] of [[390, 664], [1280, 720]]) {
      await page.setViewportSize({ width, height });
      expect(await outOfSight(page, [".answer", ".headline figure"]), `${link}, ${width}`).toEqual([]);
    }
  }
  await app.open("#/roulette/odds?table=european&bet=red");
  await expect(page.locator(".hundred path.reach")).toHaveCount(37);
  const before = await app.field("stake").boundingBox();
  await app.field("stake").fill("x");
  await expect(page.locator(".headline")).toHaveClass(/greyed/);
  expect(await app.field("stake").boundingBox()).toEqual(before);
});

test("the answer keeps a bet's numbers on one line", async ({ app, page }) => {
  await app.open("#/roulette/odds");
  const bet = page.locator(".answer").getByText("7-8,", { exact: true });
  for (let width = 320; width <= 1280; width += 20) {
    await page.setViewportSize({ width, height: 720 });
    expect(await bet.evaluate((word) => word.getClientRects().length), `${width}`).toBe(1);
  }
});

test("only the impossible is 0%, and a simulation with no hits says so", async ({ app, page }) => {
  await app.open("#/roulette/odds?stake=200&runs=1000");
  await app.click("simulate");
  await app.shows({ reach: 0, "sim-runs": 1000, "sim-reach": 0 });
  await expect(app.field("reach")).toHaveText("less than 1 in a billion");
  await expect(app.field("sim-reach")).toHaveText("none of 1,000");
  for (const summary of await page.locator("summary").all()) await summary.click();
  await expect(page.locator(".simulation td").first()).toBeVisible();
  expect(await page.locator(".answer, dd, td").allTextContents()).not.toContainEqual(expect.stringMatching(/(^|\s)0%/));

  // Flat betting needs 500 wins more than losses.
  for (const [spins, reach] of [[499, "0%"], [500, "less than 1 in a billion"]]) {
    await app.open(`#/roulette/systems?table=house&stake=200&spins=${spins}`);
    await expect(app.field("reach").first()).toHaveText(reach);
  }
});

test("a run's results are dimmed once the form differs, and gone once it is refused", async ({ app, page }) => {
  for (const game of ["snakes", "roulette"]) {
    await app.open(`#/${game}/odds?runs=1000`);
    await app.click("simulate");
    await expect(app.status("Simulation over")).toBeVisible();
    await app.field("runs").fill("0");
    await expect(page.locator(".simulation .figures")).toHaveCSS("filter", "grayscale(1)");
    await expect(app.status("Simulation over")).toHaveCount(0);
    await app.click("simulate");
    await expect(app.alert).toContainText("from 1 to 10,000,000");
    await app.shows({ "sim-runs": [], "sim-mean-rounds": [], "sim-reach": [] });
    await app.field("runs").fill("10");
    await expect(app.alert).toHaveCount(0);
  }
});

test("bowling: every digit of a score's count, and the table as CSV", async ({ app }) => {
  const counts = fixture("bowling.json").games_by_score;
  const below = counts.slice(0, 77).reduce((sum, { games }) => sum + Number(games), 0);
  await app.open("#/bowling/odds?score=77");
  await expect(app.field("games")).toHaveText("172,542,309,343,731,946");
  await showsExactly(app, { "share-below": below / Number(5726805883325784576n) });
  await app.field("score").fill("300");
  await app.shows({ games: 1 });
  await expect(app.field("share-below")).toHaveText("All but 1");
  await app.shows({ "games-above": 0 });
  await app.field("score").fill("200");
  const from = (score) => counts.slice(score).reduce((sum, { games }) => sum + BigInt(games), 0n);
  await app.shows({ "games-above": from(201) });
  await expect(app.field("share-below")).toHaveText(/^all but about 1 in [\d,]+$/);
  await app.field("score").fill("250");
  await expect(app.field("share-below")).toHaveText(`All but ${from(250).toLocaleString("en")}`);
  const rows = (await app.download(app.action("csv"))).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",")[1])).toEqual(counts.map(({ games }) => games));
});

test("no chance is written with an exponent, or as a row of nines or zeros", async ({ app, page }) => {
  const links = ["bowling/odds?score=1", "bowling/odds?score=180", "snakes/odds?board=classic", "roulette/odds?stake=1&start=1&target=1000", "roulette/odds?table=fair&bet=7&stake=1&start=999&target=1000", "roulette/systems?table=house"];
  for (const link of links) {
    await app.open(`#/${link}`);
    await app.idle();
    for (const summary of await page.locator("summary").all()) await summary.click();
    expect(await app.main.innerText(), link).not.toMatch(/\dE-\d|99\.99\d*%|0\.000\d*%/i);
  }
});

test("snakes: every reference figure", async ({ app }) => {
  const { odds, house_odds, choosing_odds } = fixture("snakes.json");
  await app.open("#/");
  for (const { mean_moves, mean_rounds, win, tie, ...rules } of [...odds, ...house_odds, ...choosing_odds.map((one) => ({ ...one, dice: "choose" }))]) {
    await app.visit(`#/snakes/odds?${new URLSearchParams(rules)}`);
    await showsExactly(app, { "mean-moves": mean_moves, "mean-rounds": mean_rounds, win, tie });
  }
});

/** The rows of the simulation's file, as numbers. */
async function simulatedRows(app, runs) {
  await app.click("simulate");
  await app.shows({ "sim-runs": runs });
  const csv = await app.download(app.page.locator(".simulation [data-action=csv]"));
  return csv.trim().split("\r\n").slice(1).map((row) => row.split(",").map(Number));
}
const sum = (numbers) => numbers.reduce((total, number) => total + number);

test("snakes: the file holds every run, the page has the published digits, and both can be shared", async ({ app, page }) => {
  await app.open("#/snakes/odds?board=classic&ending=exact&runs=100000&seed=7");
  await expect(app.field("mean-moves")).toHaveText("39.2");
  await page.getByLabel("More digits").check();
  // Althoen, King and Schilling (1993).
  await expect(app.field("mean-moves")).toHaveText("39.2251");
  const rows = await simulatedRows(app, 100000);
  expect(sum(rows.map(([, , , games]) => games))).toBe(100000);
  await showsExactly(app, {
    "sim-mean-rounds": sum(rows.map(([rounds, , , games]) => rounds * games)) / 100000,
    "mean-rounds": sum(rows.map(([rounds, chance]) => rounds * chance)),
  });
  await app.click("share");
  await expect(app.field("share-link")).toHaveValue(/board=classic.*runs=100000&seed=7/);
});

test("snakes: bumping is simulated, and has no exact figures", async ({ app, page }) => {
  await app.open("#/snakes/odds?runs=2000");
  await page.getByLabel("send it to the start").check();
  await expect(app.status("can only be simulated")).toBeVisible();
  await app.shows({ "mean-rounds": [], win: [] });
  await app.reload();
  await app.field("runs").fill("2000");
  expect(sum((await simulatedRows(app, 2000)).map(([, , , games]) => games))).toBe(2000);
});

test("roulette: the file holds every run", async ({ app }) => {
  await app.open("#/roulette/odds?runs=3000");
  expect(sum((await simulatedRows(app, 3000)).map(([, , , sittings]) => sittings))).toBe(3000);
});

test("roulette: every reference figure", async ({ app }) => {
  await app.open("#/");
  for (const { edge, reach, ...plan } of [...fixture("roulette.json").odds, ...fixture("casino.json").odds]) {
    await app.visit(`#/roulette/odds?${new URLSearchParams(plan)}`);
    await showsExactly(app, { edge, reach });
  }
});

test("the forms change the figures and the link", async ({ app, page }) => {
  await app.open("#/snakes/odds");
  await expect(page.getByText("The coin toss is worth nothing")).toBeVisible();
  await page.getByLabel("Ending").selectOption("First to arrive");
  await expect(page.getByText("whoever starts wins 55.3%")).toBeVisible();
  expect(page.url()).toContain("ending=first");

  await app.open("#/roulette/odds");
  await app.field("stake").fill("10");
  await expect(app.alert).toContainText("up to 10,000 stakes");
  await app.field("stake").fill("100.000");
  await expect(app.field("reach")).toHaveText("16.7%");
  expect(page.url()).toContain("stake=100000");
});

for (const [fragment, figure, exact, margin] of [
  ["#/snakes/odds?seed=1", "sim-mean-rounds", 17.5779853239, 0.03],
  ["#/snakes/odds?dice=choose&seed=1", "sim-mean-rounds", 13.5989844281, 0.03],
  ["#/roulette/odds?table=fair&seed=1", "sim-reach", 0.468818711433, 0.007],
]) {
  test(`${fragment}: a run agrees, repeats from its link, and leaves real play alone`, async ({ app, page }) => {
    await app.open(fragment);
    await app.field("runs").fill("50.000");
    await app.click("simulate");
    await app.shows({ "sim-runs": 50000 });
    await app.idle();
    const found = await app.values(figure);
    expect(Math.abs(found[0] - exact)).toBeLessThan(margin);
    await expect(page.getByText("95% interval").first()).toBeVisible();
    expect([await app.storage(), await page.evaluate(() => window.chance.calls)]).toEqual([{}, 0]);
    await app.reload();
    await app.click("simulate");
    await app.shows({ "sim-runs": 50000, [figure]: found });
    await app.click("new-seed", "simulate");
    await expect.poll(() => app.values(figure)).not.toEqual(found);
  });
}

// Pinned, so that a shared link repeats in later releases.
test("a seed's games never change", async ({ app }) => {
  await app.open("#/snakes/odds?seed=2026&runs=1000");
  await app.click("simulate");
  await app.shows({ "sim-mean-rounds": 17.586 });
});

test("even endless sittings can be stopped", async ({ app }) => {
  await app.open("#/roulette/odds?table=fair&stake=200&runs=10000000");
  await app.click("simulate");
  await expect(app.main).toHaveAttribute("aria-busy", "true");
  await expect.poll(async () => Number((await app.values("sim-runs"))[0])).toBeGreaterThan(0);
  await app.click("stop");
  await app.idle();
  await expect(app.status(/^Stopped after [\d,]+ of 10,000,000 runs/)).toBeVisible();
  await expect(app.status("Simulation over")).toHaveCount(0);
});

test("a simulation that another plan interrupts is gone when the first comes back", async ({ app }) => {
  await app.open("#/roulette/odds?table=fair&stake=200&runs=10000000");
  for (const other of ["400", "x"]) {
    await app.click("simulate");
    await expect(app.main).toHaveAttribute("aria-busy", "true");
    await app.field("stake").fill(other);
    await app.field("stake").fill("200");
    await app.drawFrames(10);
    expect([await app.main.getAttribute("aria-busy"), await app.values("sim-runs")]).toEqual([null, []]);
  }
});

test("while a field is refused, there is no figure and nothing to simulate", async ({ app, page }) => {
  await app.open("#/roulette/odds?runs=100");
  await page.getByLabel("Fair").check();
  await app.click("simulate");
  await app.shows({ "sim-runs": 100 });
  await app.field("stake").fill("200000");
  await page.getByLabel("House", { exact: true }).check();
  await expect(app.alert).toContainText("The stake, $200,000, can’t be more");
  await app.shows({ edge: [], reach: [], "mean-spins": [], "sim-runs": [], "sim-reach": [] });
  await expect(page.locator(".chart")).toHaveCount(0);
  await expect(app.action("simulate")).toBeDisabled();
  await app.field("stake").fill("100000");
  await showsExactly(app, { edge: 2 / 3, reach: 1 / 6 });

  await app.open("#/bowling/odds?score=30");
  await app.field("score").press("End");
  await page.keyboard.type("1");
  await expect(app.alert).toContainText("0 to 300");
  await app.shows({ games: [], "share-below": [] });
  await expect(page.locator(".chart .mark")).toHaveCount(0);
});

test("a Backspace in any number that the page wrote leaves a number", async ({ app }) => {
  for (const [link, field, left] of [
    ["roulette/odds", "stake", "1000"],
    ["roulette/odds?lang=es", "runs", "10000"],
    ["snakes/odds", "runs", "10000"],
    ["roulette/systems", "start", "10000"],
  ]) {
    await app.open(`#/${link}`);
    await app.field(field).press("End");
    await app.field(field).press("Backspace");
    await app.field(field).press("Enter");
    await expect(app.field(field)).toHaveValue(left);
    await expect(app.alert).toHaveCount(0);
  }
});

test("a link is refused for a parameter that it has", async ({ app }) => {
  await app.open("#/roulette/odds?start=300000");
  await expect(app.alert).toHaveText(/“start=300000”.*The target, \$200,000, must be more than the starting money, \$300,000/);
});
