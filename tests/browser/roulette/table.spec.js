import { PHONE, expect, fixture, test } from "../support/recreo.js";

test("a sitting is played until the money is gone", async ({ app, page }) => {
  await app.open("#/roulette");
  await expect(app.field("stake")).toHaveValue("1000");
  await expect(app.action("spin")).toBeDisabled();
  await app.field("stake").fill("$10.000");
  await app.spot("7").click();
  await app.shows({ balance: 100000, staked: 10000, pocket: [] });
  await app.spin(7);
  await app.shows({ pocket: 7, won: 20000, lost: 0, balance: 120000, staked: 0, spins: 1 });
  await app.spot("7-8").click();
  await app.click("all-in");
  await app.spin(9);
  await app.shows({ state: "broke", balance: 0, "total-spins": 2, "total-won": 20000, "total-lost": 120000, peak: 120000 });
  await app.unfold("Ledger");
  const rows = (await app.download(app.action("csv"))).trim().split("\r\n");
  expect(rows.slice(1)).toEqual(['1,"7: $10,000",7,20000,0,120000', '2,"7-8: $120,000",9,0,120000,0']);
  await app.unfold("Charts");
  await expect(page.locator(".chart")).toHaveCount(2);
  await app.click("restart", "quit");
  await app.shows({ state: "quit", balance: 100000 });
  await expect(app.spot("7")).toBeDisabled();
});

test("at each table, the reference spin with the most bets pays as recorded", async ({ app, page }) => {
  const spins = [...fixture("roulette.json").spins, ...fixture("casino.json").spins];
  const byBets = spins.toSorted((one, other) => Object.keys(one.bets).length - Object.keys(other.bets).length);
  for (const { table, bets, pocket, won, lost, left } of new Map(byBets.map((spin) => [spin.table, spin])).values()) {
    await app.open(`#/roulette?table=${table}`);
    for (const [bet, stake] of Object.entries(bets)) {
      await app.field("stake").fill(String(stake));
      await app.spot(bet).click();
    }
    await app.spin(pocket, table);
    await app.reload();
    await app.shows({ pocket, won, lost, net: won - lost, balance: left });
    await page.evaluate(() => localStorage.clear());
  }
});

test("a number and a position name the same bets as the grid", async ({ app }) => {
  await app.open("#/roulette");
  for (const { number, bets } of fixture("roulette.json").positions.filter(({ number }) => [4, 5, 7].includes(number))) {
    for (const [position, bet] of bets.entries()) {
      await app.field("bet-number").fill(String(number));
      await app.field("bet-position").fill(String(position));
      await app.click("place");
      if (bet) await expect(app.spot(bet)).toHaveAttribute("data-value", "1000");
      else await expect(app.alert).toContainText("off the table");
    }
  }
  await app.shows({ staked: 12000 });
});

test("a bad stake is refused with its reason, and changes nothing", async ({ app }) => {
  await app.open("#/roulette");
  const stakes = { 0: "more than zero", "-5": "negative", "10.5": "whole", "0.500": "whole", 100001: "more than you have", diez: "digits" };
  for (const [stake, reason] of Object.entries(stakes)) {
    await app.field("stake").fill(stake);
    await app.spot("1").click();
    await expect(app.alert).toContainText(reason);
  }
  expect(await app.storage()).toEqual({});
});

test("chips, shortcuts and the preview", async ({ app, page }) => {
  await app.open("#/roulette");
  await app.action("chip", 5000).click();
  await app.spot("7").click();
  await app.spot("7-8").click();
  await expect(page.locator(".gains")).toHaveText("7-8: $5,000 here would gain $5,000.");
  await expect(page.locator(".net")).toHaveCount(0);
  await page.getByLabel("Show what each number would net").check();
  await expect(page.locator(".gains")).toHaveText(/1 number: pays 200%.*2 numbers: pays 100%/);
  await expect(page.locator(".net")).toHaveText([...Array(6).fill("−10K"), "+15K", "0", ...Array(4).fill("−10K")]);
  await expect(app.spot("7")).toHaveAccessibleName("7, pays 200%, $5,000 on it, if it comes up, +$15,000");
  await expect(app.status("1 of 12 numbers: 8.33%")).toBeVisible();
  await app.action("take-back").first().click();
  await app.click("double", "clear", "undo");
  await app.shows({ staked: 10000 });
  await app.spin(1);
  await app.click("repeat");
  await expect(app.spot("7-8")).toHaveAttribute("data-value", "10000");
  await app.action("chip", 50000).click();
  await app.spot("1").click();
  await app.spot("2").click();
  await expect(app.spot("2")).toHaveAttribute("data-value", "30000");
});

test("All in goes on the spot last tapped, and can't be pressed on an empty table", async ({ app }) => {
  await app.open("#/roulette");
  await expect(app.action("all-in")).toBeDisabled();
  for (const spot of ["7", "8", "7"]) await app.spot(spot).click();
  await app.reload();
  await app.click("all-in");
  await expect(app.spot("7")).toHaveAttribute("data-value", "99000");
  await app.field("stake").fill("100000");
  await app.spin(1);
  await app.click("restart");
  await app.spot("1").click();
  await app.shows({ staked: 1000 });
});

test("Double and Repeat say what is really left", async ({ app }) => {
  await app.open("#/roulette");
  await app.field("stake").fill("30000");
  for (const spot of ["1", "2"]) await app.spot(spot).click();
  await app.click("double");
  await expect(app.alert).toContainText("$40,000 is left");
  await app.spin(3);
  await expect(app.action("spin")).toBeDisabled();
  await app.click("repeat");
  await expect(app.alert).toContainText("$40,000 is left");
});

test("Same bet, spin takes the place of Spin, and the summary sets the net beside the house's share", async ({ app, page }) => {
  await app.open("#/roulette");
  for (const spot of ["7", "7-8", "7-8", "7-8"]) await app.spot(spot).click();
  await app.spin(8);
  await expect(app.action("spin")).toHaveCount(0);
  await app.steerBall(1);
  await app.click("respin");
  await expect(page.locator(".recent li")).toHaveText(["1", "8"]);
  await app.click("quit");
  // 75% of $2,000, and two thirds of $6,000.
  await app.shows({ state: "quit", "final-balance": 98000, "total-net": -2000, "predicted-net": -5500 });
  await app.reload();
  await app.click("resume");
  await app.shows({ state: "playing", balance: 98000, spins: 2 });
  await app.spot("1").click();
  await expect(app.action("respin")).toHaveCount(0);
});

test("every chip writes its thousands alike in Spanish", async ({ app }) => {
  await app.open("#/roulette?lang=es");
  await expect(app.action("chip")).toHaveText(["100", "1 K", "5 K", "10 K", "50 K"]);
});

test.describe("at 360 px", () => {
  test.use(PHONE);

  test("each of the 29 spots is 44 px or more, and a tap at its coordinates lays a chip right there", async ({ app, page }) => {
    await app.open("#/roulette");
    await expect(app.action("spin")).toBeInViewport({ ratio: 1 });
    const table = await page.locator(".layout").boundingBox();
    const [across, down] = [table.width / 4, table.height / 3];
    const middle = (number) => [table.x + (((number - 1) % 4) + 0.5) * across, table.y + (Math.floor((number - 1) / 4) + 0.5) * down];
    await page.touchscreen.tap(table.x + across, table.y + down);
    await app.shows({ staked: 0 });

    const bets = new Set(fixture("roulette.json").positions.flatMap(({ bets }) => bets.filter(Boolean)));
    expect(bets.size).toBe(29);
    for (const bet of bets) {
      const ends = bet.split("-").map(middle);
      const [x, y] = [0, 1].map((axis) => (ends[0][axis] + ends.at(-1)[axis]) / 2);
      const box = await app.spot(bet).boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      for (const offset of [0, -20, 20]) await page.touchscreen.tap(x + offset, y + offset);
      await expect(app.spot(bet)).toHaveAttribute("data-value", "3000");
      const chip = await page.locator(`[data-chip="${bet}"] .chip`).boundingBox();
      expect(Math.hypot(chip.x + chip.width / 2 - x, chip.y + chip.height / 2 - y)).toBeLessThan(ends.length === 2 ? 2 : 10);
    }
  });
});
