import { expect, test } from "../support/recreo.js";
import { REAL_SCREENS, ROULETTE_PARTS, outOfSight } from "../support/sight.js";

/** The spots that a tap on each printed numeral would reach, where that is not its own. */
function strayNumerals() {
  const reached = (label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    return [label.textContent, document.elementFromPoint(x + width / 2, y + height / 2)?.dataset.bet];
  };
  return [...document.querySelectorAll(".number.has-chips .label")].map(reached).filter(([number, bet]) => number !== bet);
}

for (const lang of ["en", "es"]) {
  for (const table of ["house", "american"]) {
    test(`${table}, ${lang}: on each real screen, the spots stay where they are, and the figures and the controls in view`, async ({ app, page }) => {
      for (const [width, height] of REAL_SCREENS) {
        await page.setViewportSize({ width, height });
        await app.open(`#/roulette?table=${table}&lang=${lang}`);
        const place = () => app.spot("2").evaluate((spot) => [spot.getBoundingClientRect().y + scrollY, spot.offsetHeight]);
        const [atFirst, size] = [await place(), `${width}×${height}`];
        await app.action("chip", 10000).click();
        for (const bet of ["1", "2", "3", "5"]) await app.spot(bet).click();
        expect(await page.evaluate(strayNumerals), size).toEqual([]);
        expect(await place(), size).toEqual(atFirst);
        await app.spin(5, table);
        await app.shows({ spins: 1 });
        expect(await place(), size).toEqual(atFirst);

        await app.spot(table === "house" ? "12" : "column3").click();
        expect(await outOfSight(page, ROULETTE_PARTS), size).toEqual([]);
        await app.click("quit");
        await expect.poll(() => outOfSight(page, [".result h2", ".result button"]), size).toEqual([]);
        await page.evaluate(() => localStorage.clear());
      }
    });
  }
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a refusal of the position form comes into view, and so does the summary after it", async ({ app, page }) => {
    await app.open("#/roulette");
    await app.field("stake").fill("100000");
    await app.field("bet-number").fill("13");
    await app.action("place").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await app.click("place");
    await expect(app.alert).toBeInViewport({ ratio: 1 });
    await app.field("bet-number").fill("1");
    await app.click("place");
    await app.action("spin").evaluate((button) => button.scrollIntoView({ block: "start" }));
    await app.spin(2);
    await expect(page.locator(".result")).toBeInViewport({ ratio: 1 });
  });

  test("the ledger never breaks a line inside a bet", async ({ app, page }) => {
    await app.open("#/roulette");
    for (const bet of ["9-10", "10-11", "11-12", "6-10"]) await app.spot(bet).click();
    await app.spin(1);
    await app.unfold("Ledger");
    await expect(page.locator("td .item")).toHaveCount(4);
    expect(await page.locator("td .item").evaluateAll((all) => all.map((bet) => bet.getClientRects().length))).toEqual([1, 1, 1, 1]);
  });
});
