// The casino tables on a phone, by touch.
import { expect, fixture, test } from "../support/recreo.js";
import { ROULETTE_PARTS, outOfSight } from "../support/sight.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const touch = (app, type, point) => app.command("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
const chips = (page) => page.locator("[data-chip]").evaluateAll((all) => all.map((chip) => chip.dataset.chip));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a player would put a chip on these numbers: from the printed boxes, and not from the spots. */
function placeOf(numbers) {
  const box = (number) => [...document.querySelectorAll(".cell.number")].find((cell) => cell.textContent === number).getBoundingClientRect();
  const boxes = numbers.map(box);
  const shared = (from, to) => (Math.max(...boxes.map((it) => it[from])) + Math.min(...boxes.map((it) => it[to]))) / 2;
  return { x: shared("left", "right"), y: shared("top", "bottom") };
}

for (const lang of ["en", "es"]) {
  test(`${lang}: the whole table, the result and the controls are in view together`, async ({ app, page }) => {
    await app.open(`#/roulette?table=american&lang=${lang}`);
    await app.spot("35").tap();
    await app.spin(35, "american");
    for (const [width, height] of [[320, 568], [375, 553], [360, 740], [568, 280], [667, 375], [844, 340], [1024, 690], [1000, 600], [1366, 625]]) {
      await page.setViewportSize({ width, height });
      const onPhones = width < 1000 ? ["[data-action=larger]"] : [];
      const withRoom = height > 280 ? [".chip-odds", ".gains > *", ".message p"] : [];
      expect.soft(await outOfSight(page, [...ROULETTE_PARTS, "[data-bet]", ...onPhones, ...withRoom]), `${width}×${height}`).toEqual([]);
    }
  });
}

for (const [{ table, gains }, viewport] of fixture("casino.json").bets.map((bets, index) => [bets, [{ width: 667, height: 375 }, { width: 360, height: 640 }][index]])) {
  test(`${table}: a tap a little off any number, edge or corner places one chip there`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(`#/roulette?table=${table}`);
    await app.action("chip", 100).tap();
    // Rows lie on the table's side, and these two on a part of their edge.
    const isWhereItsNumbersMeet = (bet) => /^\d/.test(bet) && [35, 17, 8].includes(gains[bet]) && !["0-1-2-3", "00-2", table === "american" && "0-2"].includes(bet);
    const bets = [...Object.keys(gains).filter(isWhereItsNumbersMeet), "0-1-2", ...(table === "american" ? ["0-00-2", "00-2-3"] : ["0-2-3"])];
    for (const [index, bet] of bets.entries()) {
      const { x, y } = await page.evaluate(placeOf, bet.split("-"));
      await page.touchscreen.tap(x + [-4, 4][index % 2], y + [-4, -4, 4, 4][index % 4]);
    }
    await app.shows({ staked: bets.length * 100 });
    expect(await chips(page)).toEqual(bets);
  });
}

test("a loupe above the finger names the spot, follows a slide, and lifting places the chip", async ({ app, page }) => {
  await app.open("#/roulette?table=european");
  const loupe = page.locator(".loupe");
  await touch(app, "touchStart", await middleOf(app.spot("4-5-6-7-8-9")));
  await expect(loupe.locator("p > *")).toHaveText(["4-5-6-7-8-9", "pays 5 to 1", "+$5,000"]);
  await expect(page.locator(".lights div")).toHaveCount(6);

  const corner = await page.evaluate(placeOf, ["26", "27", "29", "30"]);
  await touch(app, "touchMove", corner);
  await expect(loupe.locator("p > *")).toHaveText(["26-27-29-30", "pays 8 to 1", "+$8,000"]);
  await expect(page.locator(".lights div")).toHaveCount(4);
  const lights = await page.locator(".lights div").evaluateAll((all) => all.map((light) => light.getBoundingClientRect().toJSON()));
  expect(lights.map(({ left, right, top, bottom }) => Math.abs(left + right - 2 * corner.x) < 80 && Math.abs(top + bottom - 2 * corner.y) < 50)).toEqual(Array(4).fill(true));
  const { y, height } = await loupe.boundingBox();
  expect(y + height).toBeLessThan(corner.y - 20);
  await app.shows({ staked: 0 });

  // The finger rolls just over the spot's edge as it lifts.
  const spot = await app.spot("26-27-29-30").boundingBox();
  await touch(app, "touchMove", { x: corner.x, y: spot.y - 1.5 });
  await touch(app, "touchEnd");
  await app.shows({ staked: 1000 });
  expect([await chips(page), await page.evaluate(() => scrollY)]).toEqual([["26-27-29-30"], 0]);
  await expect(page.locator(".loupe, .lights div")).toHaveCount(0);
});

test("a broad finger that comes down between two spots still slides, and doesn't scroll", async ({ app, page }) => {
  await app.open("#/roulette?table=european");
  for (const bet of ["1-2-4-5", "8-9-11-12", "17-18-20-21"]) {
    const { x, y } = await middleOf(app.spot(bet));
    for (const [across, down] of [[-8.5, 8], [-8, -8.5], [-9, 0], [8.7, 7.3], [0, -7.2]]) {
      await touch(app, "touchStart", { x: x + across, y: y + down, radiusX: 14, radiusY: 14 });
      for (const below of [20, 40, 20, 0]) await touch(app, "touchMove", { x, y: y + below });
      await touch(app, "touchEnd");
    }
    await expect(app.spot(bet)).toHaveAttribute("data-value", "5000");
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("sliding off the table, or a touch that is cancelled, places nothing", async ({ app, page }) => {
  await app.open("#/roulette?table=european");
  await app.spot("1").tap();
  await touch(app, "touchStart", await middleOf(app.spot("36")));
  await expect(page.locator(".loupe b")).toHaveText("36");
  await app.drawFrames();
  await touch(app, "touchMove", await middleOf(app.action("spin")));
  await expect(page.locator(".loupe, .lights div")).toHaveCount(0);
  await touch(app, "touchEnd");
  await touch(app, "touchStart", await middleOf(app.spot("17")));
  await touch(app, "touchCancel");
  await app.spot("2").tap();
  await app.shows({ staked: 2000, spins: 0 });
  expect(await chips(page)).toEqual(["1", "2"]);
});

test("two quick taps are two chips, but during a spin they only skip it", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("#/roulette?table=european");
  const { x, y } = await middleOf(app.spot("17"));
  const doubleTap = async () => {
    const at = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await app.command("Input.dispatchTouchEvent", { type, touchPoints: index % 2 ? [] : [{ x, y }], timestamp: at + index * 0.05 });
    }
  };
  await doubleTap();
  await app.shows({ staked: 2000 });
  await app.animateAt(0);
  await app.spin(1, "european");
  await doubleTap();
  await app.shows({ spins: 1, staked: 0 });
});

test("Larger scrolls under the finger, brings the winner into view, and is remembered", async ({ app, page }) => {
  await app.open("#/roulette?table=european");
  await app.action("larger").tap();
  await app.reload();
  await expect(app.action("larger")).toHaveAttribute("aria-pressed", "true");
  await app.spot("2").tap();
  await expect(app.spot("35")).not.toBeInViewport();
  await app.spin(35, "european");
  await expect(app.spot("35")).toBeInViewport({ ratio: 1 });

  const { x, y } = await middleOf(app.spot("17"));
  await touch(app, "touchStart", { x, y });
  for (let down = 25; down <= 250; down += 25) await touch(app, "touchMove", { x, y: y + down });
  await touch(app, "touchEnd");
  await expect(app.spot("0")).toBeInViewport();
  await app.shows({ staked: 0 });
  await app.click("larger");
  expect(await outOfSight(page, ["[data-bet]"])).toEqual([]);
  await app.click("more");
  await expect(app.link(/^American/)).toBeInViewport({ ratio: 1 });
});

test("the felt has every kind of gain", async ({ app, page }) => {
  await app.open("#/roulette?table=american");
  await expect(page.locator(".gains .kind > *")).toHaveText("Numbers Pays 1 35:1 2 17:1 3 11:1 4 8:1 5 6:1 6 5:1 12 2:1 18 1:1".split(" "));
});

for (const table of ["fair", "european"]) {
  test(`${table}: in Spanish at 360 px, a win of millions keeps off the balance, and the ledger doesn't scroll sideways`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open(`#/roulette?table=${table}&lang=es`);
    for (const bet of ["4-5", "5-6", "1", "7"].filter((bet) => table === "european" || bet !== "4-5")) await app.spot(bet).tap();
    await app.click("all-in");
    await app.spin(7, table);
    const edges = (selector) => page.locator(selector).evaluateAll((all) => all.flatMap((one) => [one.getBoundingClientRect().left, one.getBoundingClientRect().right]));
    await expect(app.field("won")).toHaveText(/^\$\d\.\d{3}\.000$/);
    expect(Math.max(...(await edges(".balance :is(dt, [data-field])")))).toBeLessThanOrEqual(Math.min(...(await edges(".outcome :is(div + div dt, [data-field])"))));
    await app.unfold("Registro de giros");
    await expect(page.locator(".tools tbody tr")).toHaveCount(1);
    expect(await page.locator(".tools .scroller").evaluate((ledger) => ledger.scrollWidth - ledger.clientWidth)).toBe(0);
  });
}
