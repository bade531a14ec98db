// Rolling two dice, and picking one.
import { PHONE, expect, fixture, test } from "../support/recreo.js";
import { savedMatch, sharedLink, tick, typeRolls } from "../support/snakes.js";

const pick = (app, face) => app.action("pick", face).click();

async function roll(app, ...dice) {
  await app.steer(6, ...dice);
  await app.click("roll");
}

test("each die lights its square, either is picked by a tap, and a double needs no pick", async ({ app, page }) => {
  await app.open("#/snakes?dice=choose&rolls=3516");
  await app.shows({ position: [3, 1], die: 1, dice: [] });
  await roll(app, 5, 1);
  await app.shows({ position: [3, 1], die: [], dice: "1-5" });
  await expect(app.action("roll")).toBeDisabled();
  await expect(app.action("pick", 5)).toHaveAccessibleName("Play the 5. Square 8, snake to 5");
  for (const [face, square] of [[1, 4], [5, 8]]) {
    expect(await app.action("pick-square", face).boundingBox()).toEqual(await page.locator(`[data-square="${square}"]`).boundingBox());
  }
  await pick(app, 1);
  await app.shows({ position: [7, 1], die: 1, dice: [] });
  await roll(app, 2, 4);
  await app.action("pick-square", 4).click();
  await roll(app, 3, 3);
  await expect(app.status("Fox rolls a double 3 and lands on 10.")).toBeVisible();
  expect(await savedMatch(app)).toMatchObject({ choose: true, rolls: "3516154233", pending: "" });
});

test("no reload, link or second tab rolls a pair again", async ({ app, page }) => {
  const link = "#/snakes?dice=choose&rolls=35";
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await app.open(link);
  const other = await app.newTab(link);
  await roll(other, 2, 6);
  // This tab has not heard of those dice.
  await app.click("roll", "cancel");
  for (const reopen of [() => app.reload(), () => app.open(link), async () => app.open(await sharedLink(app))]) {
    await reopen();
    await app.shows({ dice: "2-6" });
  }
  await pick(other, 6);
  await app.open("#/snakes");
  await roll(other, 1, 3);
  await app.click("roll");
  await expect(app.alert).toContainText("already rolled");
  await app.shows({ dice: "1-3", position: [3, 6] });
});

test("a double tap on a die rolls, and picks nothing", async ({ app }) => {
  await app.open("#/snakes?dice=choose");
  await app.steer(6, 2, 6);
  await app.action("die").first().dblclick();
  await app.shows({ dice: "2-6", position: [0, 0] });
});

test("it is played by keyboard", async ({ app, page }) => {
  await app.open("#/snakes?dice=choose");
  await app.steer(6, 2, 6);
  await app.action("roll").press("Enter");
  await expect(app.action("pick", 2)).toBeFocused();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await app.shows({ position: [6, 0] });
  await expect(app.action("roll")).toBeFocused();
});

test("the computer picks the reference's best die, and an easy one either", async ({ app }) => {
  for (const { board, ending, dice, best } of fixture("snakes.json").best_die.filter(({ at }) => at === 0)) {
    await app.open("#/");
    await app.page.evaluate(() => localStorage.clear());
    await app.open(`#/snakes?dice=choose&board=${board}&ending=${ending}&computer2=1`);
    await roll(app, 2, 2, ...dice);
    await app.shows({ die: best, round: 1 });
  }
  for (const [side, position] of [[1, 7], [2, 6]]) {
    await app.page.evaluate(() => localStorage.clear());
    await app.open("#/snakes?dice=choose&computer2=1&easy2=1");
    await app.steer(6, 2, 2, 4, 6);
    await app.steer(2, side);
    await app.click("roll");
    await app.shows({ position: [2, position] });
  }
});

test("it has a quick start, on the home page and against either computer", async ({ app, page }) => {
  await app.open("#/snakes");
  for (const [label, easy] of [["Easy computer", true], ["Best computer", false]]) {
    await app.click("new-game");
    await page.getByRole("button", { name: label }).click();
    expect(await savedMatch(app)).toMatchObject({ choose: true, board: "classic", players: [{ computer: false }, { computer: true, easy }] });
  }
  await app.click("new-game");
  await expect(page.getByRole("dialog").getByLabel("A six rolls again")).toHaveCount(0);
  await page.getByRole("radio", { name: "Easy" }).check();
  await app.click("confirm");
  await app.open("#/");
  await app.follow(app.link("Pick a die"));
  await app.click("play-out");
  await app.field("result").waitFor({ timeout: 60_000 });
  expect(await savedMatch(app)).toMatchObject({ choose: true, players: [{}, { easy: true }] });
});

test("the end says how often each picked the best die, and the replay shows where they didn't", async ({ app, page }) => {
  // The 3 climbs to 12. From 6, the 1 is worse than the 6, and from 12 the 6 arrives.
  await app.open("#/snakes?dice=choose&board=4:3-12&ending=first&rolls=63351664");
  await app.shows({ result: 2, "best-picks": ["0/2", "2/2"] });
  for (const [step, best] of [[1, 3], [3, 6], [1, 3]]) {
    await app.click("next-miss");
    await app.shows({ step });
    await expect(app.status(`The ${best} was better`)).toBeVisible();
    await expect(page.locator(".destinations.best button")).toHaveAttribute("data-value", String(best));
  }
  await expect(page.locator(".misses i")).toHaveCount(2);
  await app.click("step-forward");
  await expect(app.status("was better")).toHaveCount(0);
});

test("typed dice come in twos, and bad links are refused with their reason", async ({ app }) => {
  await app.open("#/snakes?dice=choose");
  await typeRolls(app, "35 16 2");
  await expect(app.alert).toContainText("die 5 has no pair");
  await typeRolls(app, "35 61");
  await app.shows({ position: [3, 6] });
  expect((await app.download(app.action("csv"))).trim().split("\r\n").at(-1)).toBe("1,Elephant,6,1,3,6");
  for (const [rest, reason] of [["rolls=351", "die 3 has no pair"], ["six=again", "house rules"], ["ending=all", "Everyone arrives"]]) {
    await app.open(`#/snakes?dice=choose&${rest}`);
    await expect(app.alert).toContainText(reason);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a child who counts picks a die, and then finds its square", async ({ app }) => {
    await app.open("#/snakes?dice=choose");
    await tick(app, "Count it yourself: Fox");
    await roll(app, 2, 5);
    await app.shows({ dice: "2-5" });
    await expect(app.action("pick-square")).toHaveCount(0);
    await app.action("pick", 5).tap();
    await expect(app.status("Fox picks the 5. Count")).toBeVisible();
    await app.action("square", 5).tap();
    await app.shows({ position: [5, 0] });
  });
});
