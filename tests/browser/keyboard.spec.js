// Each game, played to its end by keyboard alone.
import { playGame } from "./support/lane.js";
import { OVERTAKEN, expect, test } from "./support/recreo.js";

async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches it");
}

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test("bowling, with a correction", async ({ app, page }) => {
  await app.open("#/bowling");
  await press(page, ..."x7/9-X08", "5", "Backspace", ..."8/f6xx");
  await tabTo(page, page.getByRole("button", { name: /^Frame 9/ }));
  await press(page, "ArrowLeft", "ArrowLeft", "Enter");
  await tabTo(page, app.action("correct").first());
  await press(page, "Enter", "-", "Escape", ..."x81");
  await app.shows({ reading: "X|7/|9-|X|-8|8/|-6|X|X|X||81", state: "finished" });
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("no key is lost on a device so slow that every render is put off", async ({ app, page }) => {
  await page.addInitScript(() => {
    const [now, later] = [Date.now, setTimeout];
    let lag = 0;
    Date.now = () => now() + (lag += 20);
    window.setTimeout = (work, delay) => later(work, delay || 60_000);
  });
  await app.open("#/bowling");
  await press(page, ..."x7/9-x08", "5", "Backspace", ..."8/");
  await press(page, "Tab");
  await app.shows({ reading: "X|7/|9-|X|-8|8/" });

  await app.open("#/roulette");
  await app.field("bet-number").focus();
  await press(page, "1", "2", "Enter", "Tab");
  await expect(app.spot("12")).toHaveAttribute("data-value", "1000");
});

test("snakes", async ({ app, page }) => {
  await app.open("#/snakes");
  await app.steer(2, 1);
  await app.steer(6, ...OVERTAKEN);
  await tabTo(page, app.action("roll"));
  await press(page, ...Array(OVERTAKEN.length).fill("Enter"));
  await app.shows({ result: 2 });
  await expect(app.action("show-board")).toBeFocused();
  await app.action("restart").press("Space");
  await expect(app.action("roll")).toBeFocused();
  await app.shows({ round: 0 });
});

test("roulette", async ({ app, page }) => {
  await app.open("#/roulette");
  await tabTo(page, app.spot("1"));
  await press(page, "Enter", "Backspace", "ArrowRight", "ArrowDown", "Enter");
  await expect(app.spot("5-6")).toHaveAttribute("data-value", "1000");
  await app.shows({ staked: 1000 });
  await press(page, "Tab");
  await expect(page.locator("[data-bet]:focus")).toHaveCount(0);
  await tabTo(page, app.action("all-in"));
  await press(page, "Enter");
  await tabTo(page, app.action("spin"));
  await app.steer(12, 1);
  await press(page, "Enter");
  await app.shows({ state: "broke" });
  await expect(app.action("spin")).toBeFocused();
});

for (const table of ["european", "american"]) {
  test(`the ${table} table, from the home page`, async ({ app, page }) => {
    await app.open("#/");
    await tabTo(page, page.locator(`a[href$="${table}"]`));
    await press(page, "Enter");
    await tabTo(page, app.spot("0"));
    await press(page, "Enter");
    await tabTo(page, app.action("spin"));
    await app.steerBall(0, table);
    await press(page, "Enter");
    await app.shows({ balance: 135000 });
    await app.steerBall(5, table);
    await press(page, "Enter");
    await app.shows({ balance: 134000 });
    await tabTo(page, app.action("repeat"));
    await press(page, "Enter");
    await tabTo(page, app.action("all-in"));
    await press(page, "Enter");
    await tabTo(page, app.action("spin"));
    await app.steerBall(5, table);
    await press(page, "Enter");
    await app.shows({ state: "broke" });
    await tabTo(page, app.action("restart"));
    await press(page, "Enter");
    await app.shows({ state: "playing", balance: 100000 });
  });
}

test("the lane, from the home page", async ({ app, page }) => {
  await app.open("#/");
  await tabTo(page, page.locator(".main-start").first());
  await press(page, "Enter");
  await tabTo(page, app.action("throw"));
  await app.idle(30_000);
  await playGame(app, () => press(page, "Enter"));
  await tabTo(page, app.action("restart"));
  await press(page, "Enter");
  await app.shows({ state: "playing", total: 0 });
  await tabTo(page, app.action("rival"));
  await press(page, "Enter");
  await app.shows({ total: [0, 0] });
  await expect(app.action("throw")).toBeFocused();
});
