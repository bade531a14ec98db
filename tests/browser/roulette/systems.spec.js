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
    "Flat stakes $200,000 and loses $5,405, while D’Alembert stakes $868,710 and loses $23,479. Like the others, both lose 2.7%",
  );
  await page.getByLabel("Fair").check();
  await expect(app.status("all the systems lose 0% of what they stake, and end with $100,000")).toBeVisible();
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

test("every reference layout, with its own system and its maximum", async ({ app }) => {
  const { layouts, layout_systems: rows } = fixture("casino.json");
  for (const { table, bet, spin_gain, spin_loss, edge } of layouts) {
    const systems = rows.filter((row) => row.table === table && row.bet === bet);
    const given = ["stake", "start", "target", "spins", "steps", "on", "max"].filter((name) => name in systems[0]);
    await open(app, new URLSearchParams([["table", table], ["bet", bet], ...given.map((name) => [name, systems[0][name]])]));
    await showsExactly(app, { "spin-gain": [spin_gain], "spin-loss": [spin_loss], edge: [edge] });
    await showsExactly(app, Object.fromEntries(FIELDS.map((field, index) => [field, systems.map((system) => figuresOf(system)[index])])));
  }
});

test("a layout and steps made in the form are the sixth row, bar and chart, and are in the link", async ({ app, page }) => {
  await open(app, "stake=500&spins=60");
  await page.locator("[name=bet]").selectOption("1st dozen");
  await app.field("count").fill("2");
  for (const bet of ["Red", "2nd dozen", "0"]) await page.locator("[name=add-bet]").selectOption(bet);
  await expect(app.field("count")).toHaveCount(4);
  await app.action("remove-bet").nth(1).click();
  await expect(app.field("count")).toHaveCount(3);
  await app.field("count").nth(1).fill("2");
  await expect(page.locator(".drawn-chip")).toHaveText(["2", "2", "1"]);
  await app.click("example");
  await expect(page.locator(".one-spin td")).toHaveText(["+$15,500", "1", "2.7%", "+$500", "24", "64.9%", "−$2,500", "12", "32.4%"]);
  await expect(page.locator(".endings b").last()).toHaveText("Your system");
  await expect(page.getByRole("radio", { name: "Your system" })).toBeChecked();

  const own = fixture("casino.json").layout_systems.find(({ system }) => system === "own");
  for (const steps of ["1, 3, 2, 6", "1 3 2 6"]) {
    await app.field("steps").fill(steps);
    await app.reload();
    await app.idle();
    expect(Number((await app.values("reach"))[5])).toBeCloseTo(own.reach, 9);
  }
  const reaching = rowsOf(await app.download(app.action("csv").nth(1))).filter(([balance]) => balance >= 200000);
  expect(reaching.reduce((sum, [, chance]) => sum + Number(chance), 0)).toBeCloseTo(own.reach, 9);
  expect(rowsOf(await app.download(app.action("csv").first()))).toHaveLength(6);
});

test("a bad layout, step or maximum is refused by name, with no figures, and can be mended in the form", async ({ app, page }) => {
  for (const [query, refusal] of [
    ["bet=red,00", /bet=red,00.*no bet “00”/],
    ["bet=7-8,8-7", /“7-8” is named twice/],
    ["bet=0,red:1.5", /stakes on “Red” must be a whole number from 1 to 10,000/],
    [`steps=${"1-".repeat(21)}`, /up to 20 steps, and this has 21/],
    ["steps=1-1001", /Step 2, “1001”, must be a whole number from 1 to 1,000/],
    ["bet=red,0&steps=3-1&max=5999", /max=5999.*first bet, \$6,000/],
  ]) {
    await open(app, query);
    await expect(app.alert).toHaveText(refusal);
    await app.shows({ reach: [], "spin-gain": [] });
    await expect(page.locator(".endings .bars span")).toHaveCount(0);
  }
  await app.field("max").fill("6.000");
  await expect(app.field("reach")).toHaveCount(6);
  await expect(app.alert).toHaveCount(0);

  await app.field("steps").fill("1 x");
  await expect(app.alert).toHaveText(/^Steps: Step 2, “x”/);
  await app.shows({ reach: [], "spin-gain": [] });
  await expect(page.locator(".headline")).toHaveClass(/greyed/);
});

test("the opening sentence says why the richest system is so, and no answer moves the form", async ({ app, page }) => {
  await app.open("#/roulette");
  await app.follow(app.link("Betting systems"));
  await expect(page.locator(".answer")).toHaveText(/^Martingale ends with the most money only because it goes bust soonest.*66\.7%$/);
  await page.getByLabel("European").check();
  await expect(page.locator(".answer")).toHaveText(/only because.*2\.7%$/);
  await page.getByLabel("Fair").check();
  await expect(page.locator(".answer")).toHaveText(/^No system gains anything here.* 0%$/);

  for (const lang of ["en", "es"]) {
    for (const width of [320, 360, 390, 600, 820, 1024, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      const heights = new Set();
      for (const query of ["table=house&spins=40", "spins=1", "table=fair&spins=1&steps=1", "steps=101&spins=9"]) {
        await app.visit(`#/roulette/systems?${query}&lang=${lang}`);
        await app.idle();
        heights.add(Math.round((await page.locator(".headline").boundingBox()).height));
      }
      expect.soft([...heights], `${lang}, ${width}`).toHaveLength(1);
    }
  }
});

test("one tap asks about the chips on the table, and the links keep the bet, the stake and the money", async ({ app, page }) => {
  const follow = (name) => app.follow(app.link(name, { exact: true }));
  const sums = () => Promise.all(["stake", "start", "target"].map((name) => app.field(name).inputValue()));
  await app.open("#/roulette?table=american");
  await app.spot("17").click();
  await app.spin(17, "american");
  await app.action("chip", 100).click();
  for (const bet of ["00", "red", "red", "red"]) await app.spot(bet).click();
  await follow("What are the odds of these chips?");
  await showsExactly(app, { "spin-gain": [19 / 38], edge: [2 / 38] });
  expect(await sums()).toEqual(["100", "135000", "270000"]);
  await expect(app.status("lowered")).toHaveCount(0);

  await follow("Odds");
  await expect(page.locator(".answer")).toContainText("With $300 a spin on red, the chance of turning $135,000 into $270,000");
  await follow("Play");
  await app.shows({ staked: 400, balance: 135000 });
  await follow("Odds");
  await page.locator("[name=bet]").selectOption("17-20");
  await app.field("start").fill("50000");
  await follow("Betting systems");
  await expect(app.field("steps")).toBeVisible();
  expect(await sums()).toEqual(["300", "50000", "270000"]);
  await follow("Play");
  await expect(app.spot("17-20")).toHaveAttribute("data-value", "300");
  await expect(app.field("stake")).toHaveValue("300");
  await app.click("undo");
  await app.reload();
  await app.shows({ staked: 400, spins: 1 });

  await app.field("stake").fill("5");
  await app.spot("1").click();
  await follow("What are the odds of these chips?");
  await expect(app.status("starting money and target were lowered")).toBeVisible();
  expect(await sums()).toEqual(["5", "25000", "50000"]);
});

test("a link's chips at another table wait for a move, and too many are refused", async ({ app }) => {
  await app.open("#/roulette?table=european&bet=red:3,0&stake=40000");
  await expect(app.alert).toContainText("$100,000 is left");
  await app.open("#/roulette?table=european&bet=red:3,0&stake=500");
  await app.shows({ staked: 2000 });
  expect(await app.storage()).toEqual({});
  await app.spin(0, "european");
  await app.reload();
  await app.shows({ balance: 116000, staked: 0 });
});

test("at the limits it shows progress, stops and takes input, and past them it shows no figure", async ({ app, page }) => {
  const progress = () => page.locator("progress").evaluate(({ value }) => value);
  await app.open("#/roulette/systems?bet=dozen1&stake=1&start=5000&target=10000&spins=2000");
  await expect.poll(progress).toBeGreaterThan(0);
  await expect(app.action("stop")).toBeInViewport();
  await app.click("stop");
  await app.idle();
  await app.shows({ reach: [] });
  const stoppedAt = await progress();
  await app.drawFrames(10);
  expect(await progress()).toBe(stoppedAt);
  await app.click("go-on");
  await expect.poll(progress).toBeGreaterThan(stoppedAt);

  await app.field("spins").fill("2001");
  await expect(app.alert).toContainText("from 1 to 2,000");
  await app.shows({ reach: [] });
  await app.idle();
  await app.field("spins").fill("1");
  await app.shows({ "mean-staked": [1, 1, 1, 1, 1] });
  await app.field("target").fill("10001");
  await expect(app.alert).toContainText("up to 10,000 stakes");
  await app.shows({ reach: [] });
});
