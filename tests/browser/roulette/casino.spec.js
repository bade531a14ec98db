import { expect, fixture, test } from "../support/recreo.js";

const { bets: TABLES, wheels: WHEELS } = fixture("casino.json");

/** Each spot's box, and that of each printed number, on the whole page. */
function measure() {
  const box = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left, right, top: top + scrollY, bottom: bottom + scrollY };
  };
  const all = (selector, name) => Object.fromEntries([...document.querySelectorAll(selector)].map((one) => [name(one), box(one)]));
  return { spots: all("[data-bet]", (spot) => spot.dataset.bet), cells: all(".cell.number", (cell) => cell.textContent) };
}

const meets = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

for (const { table, gains } of TABLES) {
  test(`${table}: at every size each spot is alone, on the numbers that it covers, and 24 px or more once it is larger`, async ({ app, page }) => {
    await app.open(`#/roulette?table=${table}`);
    const phones = [[320, 568], [360, 640], [390, 664], [568, 280], [740, 360]];
    const others = [[768, 1024], [1024, 690], [1024, 768], [1000, 620], [1280, 720], [1920, 1080]];
    await page.setViewportSize({ width: 390, height: 664 });
    for (const [sizes, least] of [[others, 24], [phones, 11], [phones, 24]]) {
      if (sizes === phones && least === 24) await app.click("larger");
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        const { spots, cells } = await page.evaluate(measure);
        expect(Object.keys(spots).sort()).toEqual(Object.keys(gains).sort());
        expect(cells[36].top - cells[3].top > 200, `upright at ${width}`).toBe(width < 560);
        const faults = Object.entries(spots).filter(([bet, box]) => {
          const touched = Object.keys(cells).filter((number) => meets(box, cells[number]));
          const isRight = /^\d/.test(bet) ? touched.length > 0 && touched.some((it) => bet.split("-").includes(it)) : touched.length === 0;
          const isSmall = Math.min(box.right - box.left, box.bottom - box.top) < least - 0.05;
          return !isRight || isSmall || Object.values(spots).some((other) => other !== box && meets(box, other));
        });
        expect.soft(faults.map(([bet]) => bet), `${width}×${height}, ${least} px`).toEqual([]);
      }
    }
  });

  for (const width of [360, 1280]) {
    test(`${table}: the arrow keys reach every spot at ${width} px`, async ({ app, page }) => {
      await page.setViewportSize({ width, height: 740 });
      await app.open(`#/roulette?table=${table}`);
      const reached = await app.spot("0").evaluate((first) => {
        const found = new Set([first]);
        for (const from of found) {
          for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
            from.focus();
            from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            found.add(document.activeElement);
          }
        }
        return [...found].map((spot) => spot.dataset.bet);
      });
      expect(reached.sort()).toEqual(Object.keys(gains).sort());
      await expect(page.locator('[data-bet][tabindex="0"]')).toHaveCount(1);
    });
  }
}

test("the wheels are drawn in their real order", async ({ app, page }) => {
  for (const { table, clockwise } of WHEELS) {
    await app.open(`#/roulette?table=${table}`);
    const drawn = await page.locator(".wheel").evaluate((wheel) => {
      const hub = wheel.getBoundingClientRect();
      const bearing = (label) => {
        const { x, y, width, height } = label.getBoundingClientRect();
        return (Math.atan2(x + width / 2 - hub.x - hub.width / 2, hub.y + hub.height / 2 - y - height / 2) + 2 * Math.PI + 0.05) % (2 * Math.PI);
      };
      return [...wheel.querySelectorAll("text")].sort((a, b) => bearing(a) - bearing(b)).map((label) => label.textContent);
    });
    expect(drawn).toEqual(clockwise);
  }
});

test("the American table by keyboard, with its names, ledger and file", async ({ app, page }) => {
  await app.open("#/roulette?table=american");
  await app.spot("0").focus();
  for (const key of ["ArrowUp", "Enter", "ArrowRight", "Enter", "Enter", "Backspace", "ArrowRight", "ArrowRight", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await expect(app.spot("1-2-4-5")).toBeFocused();
  await expect(page.locator(".lights div")).toHaveCount(4);
  await expect(app.spot("0-00")).toHaveAccessibleName("0 and 00, pays 17 to 1, $1,000 on it");
  await expect(app.spot("17")).toHaveAccessibleName("17 black, pays 35 to 1");
  await expect(app.field("bet-number")).toHaveCount(0);
  await app.spot("dozen2").press("Enter");
  await app.spin("00", "american");
  await expect(app.status("The ball stops on 00. Won $17,000, lost $1,000, left $116,000.")).toBeVisible();
  await app.unfold("Ledger");
  const rows = (await app.download(app.action("csv"))).trim().split("\r\n");
  expect(rows.slice(1)).toEqual([`1,"0-00: $1,000; 2nd dozen: $1,000",'00,17000,1000,116000`]);
});

test("the four tables are offered with what each keeps, and looking at one loses nothing", async ({ app, page }) => {
  const offers = ["House keeps 67–75%", "Fair keeps 0%", "European keeps 2.7%", "American keeps 5.26%"];
  await app.open("#/");
  await expect(page.locator(".game-card.roulette .words")).toHaveText(["Play", ...offers]);
  await app.follow(app.link(/European/));
  await expect(page.locator(".table-links a")).toHaveText(offers);
  await app.spot("red").click();
  await app.spin(1, "european");

  await app.follow(app.link(/^Fair/));
  await expect(app.status("Your sitting at the European table is still saved.")).toBeVisible();
  await app.spot("7").click();
  await app.click("cancel");
  await app.follow(app.link(/^European/));
  await app.shows({ table: "european", balance: 101000 });
  await app.click("quit");
  await app.reload();
  await app.shows({ table: "european", state: "quit" });

  await app.click("resume");
  await app.open("#/roulette?table=american");
  await app.spot("00").click();
  await app.click("confirm");
  await app.reload();
  await app.shows({ table: "american", balance: 100000, staked: 1000 });
  await app.open("#/roulette?table=monaco");
  await expect(app.alert).toContainText("table=monaco");
});

test("a tab that missed a change of table can't spin its smaller wheel", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await app.open("#/roulette");
  await app.spot("1").click();
  const other = await app.newTab("#/roulette?table=european");
  await other.spot("dozen1").click();
  await other.click("confirm");
  await expect.poll(async () => (await app.storage())["recreo:roulette"]).toContain("dozen1");
  await app.spin(1);
  await app.shows({ table: "european", spins: 0, staked: 1000 });
});

test("a sitting that the player has quit isn't lost to another table without a question", async ({ app }) => {
  await app.open("#/roulette");
  await app.spot("7").click();
  await app.spin(7);
  await app.click("quit");
  await app.follow(app.link(/^European/));
  await app.spot("red").click();
  await app.click("cancel");
  await app.follow(app.link("Back to it"));
  await app.click("resume");
  await app.shows({ table: "house", state: "playing", balance: 102000 });
});
