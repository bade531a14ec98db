import { showsExactly } from "../support/odds.js";
import { expect, fixture, test } from "../support/recreo.js";

const REFERENCE = fixture("casino.json").systems;
const FIELDS = ["reach", "bust", "ahead", "mean-final", "mean-staked"];
const figuresOf = (system) => FIELDS.map((field) => system[field.replace("-", "_")]);
const rowsOf = (csv) => csv.trim().split("\r\n").slice(1).map((row) => row.split(","));

async function open(app, query) {
  await app.open(`#/roulette/systems?${query}`);
  await app.idle();
}

test("every reference figure", async ({ app }) => {
  for (let first = 0; first < REFERENCE.length; first += 5) {
    const systems = REFERENCE.slice(first, first + 5);
    const { table, bet, stake, start, target, spins } = systems[0];
    await open(app, new URLSearchParams({ table, bet, stake, start, target, spins }));
    await showsExactly(app, Object.fromEntries(FIELDS.map((field, index) => [field, systems.map((system) => figuresOf(system)[index])])));
  }
});

test("the published martingale figure, and tiny chances in words", async ({ app, page }) => {
  await open(app, "table=american&stake=1&start=63&target=64");
  await page.getByLabel("More digits").check();
  await expect(app.field("bust").nth(1)).toHaveText("2.1256%");
  // 7.58e-5 in the reference.
  await expect(app.field("bust").first()).toHaveText("about 1 in 13,000");
  await open(app, "");
  await expect(app.field("reach").first()).toHaveText("less than 1 in a billion");
});

test("the lesson has the page's own figures, at a fair table too", async ({ app, page }) => {
  await open(app, "");
  await expect(app.status("A system changes how you lose")).toContainText(
    "Flat stakes $200,000 and loses $5,405, while D’Alembert stakes $868,710 and loses $23,479. Like the other three, both lose 2.7%",
  );
  await page.getByLabel("Fair").check();
  await expect(app.status("all five lose 0% of what they stake, and end with $100,000")).toBeVisible();
  await expect(app.field("share-lost")).toHaveText(Array(5).fill("0%"));
});

test("the files hold the figures and the charts, and a shared link repeats the runs", async ({ app, page }) => {
  await open(app, "");
  const [table, finals, runs] = [0, 1, 2].map((index) => app.action("csv").nth(index));
  for (const [index, [, ...figures]] of rowsOf(await app.download(table)).entries()) {
    figuresOf(REFERENCE[index]).forEach((expected, column) => expect(figures[column] / expected).toBeCloseTo(1, 8));
  }
  expect(Number(rowsOf(await app.download(finals)).at(-1)[1])).toBeCloseTo(REFERENCE[1].reach, 9);

  await page.getByLabel("Flat").check();
  const firstRuns = await app.download(runs);
  expect(rowsOf(firstRuns)).toHaveLength(201);
  await app.click("new-seed");
  const otherRuns = await app.download(runs);
  expect(otherRuns).not.toEqual(firstRuns);
  await app.click("share");
  await open(app, (await app.field("share-link").inputValue()).split("?")[1]);
  expect(await app.download(runs)).toEqual(otherRuns);
  expect([await app.storage(), await page.evaluate(() => window.chance.calls)]).toEqual([{}, 0]);
});

test("at the limits it shows progress and takes input, and past them it shows no figure", async ({ app, page }) => {
  await open(app, "table=fair&stake=1&start=500&target=1000&spins=1");
  await app.command("Emulation.setCPUThrottlingRate", { rate: 8 });
  await app.field("spins").fill("2000");
  await expect.poll(() => page.locator("progress").evaluate(({ value, max }) => value > 0 && value < max), { intervals: [10] }).toBe(true);
  await app.field("spins").fill("2001");
  await expect(app.alert).toContainText("from 1 to 2,000");
  await app.shows({ reach: [] });
  await app.idle();
  await app.field("spins").fill("1");
  await app.shows({ "mean-staked": [1, 1, 1, 1, 1] });
  await app.field("target").fill("1001");
  await expect(app.alert).toContainText("up to 1,000 stakes");
  await app.shows({ reach: [] });
});
