// Households that send a game back and forth.
import { OVERTAKEN, expect, installSteering, test } from "../support/recreo.js";
import { namePlayers, savedMatch, sentLink, typeRolls } from "../support/snakes.js";

async function household(newDevice) {
  const device = await newDevice({ reducedMotion: "reduce", serviceWorkers: "block" });
  await device.page.addInitScript(installSteering);
  return device;
}

async function roll(device, ...dice) {
  await device.steer(6, ...dice);
  await device.click("roll");
}

test("two households play a game and begin its rematch, with no question", async ({ app, page, newDevice }) => {
  const far = await household(newDevice);
  await app.open("#/snakes?board=4:&ending=first");
  await app.click("new-game");
  for (const [seat, name] of ["Ana", "Bo"].entries()) await app.field("name").nth(seat).fill(name);
  await page.getByRole("radio", { name: "Owl" }).first().check();
  await page.getByLabel("Draw who starts").uncheck();
  await app.click("confirm");
  await roll(app, 6);

  let [from, to] = [app, far];
  for (const [news, face] of [["Ana rolls 6 and lands on 6", 1], ["Bo rolls 1 and lands on 1", 6], ["lands on 12", 2], ["lands on 3", 4]]) {
    await to.open(await sentLink(from));
    await expect(to.status(news)).toBeVisible();
    await expect(to.page.locator(".notice")).toHaveCount(0);
    await expect(to.page.locator(".players .name")).toHaveText(["Ana", "Bo"]);
    await expect(to.page.locator(".piece use").first()).toHaveAttribute("href", "#owl");
    await roll(to, face);
    await expect(to.action("send-turn")).toBeInViewport();
    [from, to] = [to, from];
  }
  const last = await sentLink(app);
  for (let opened = 0; opened < 2; opened++) await far.open(last);
  await far.shows({ result: 1, wins: [1, 0] });

  await app.click("restart");
  await roll(app, 5);
  await far.open(await sentLink(app));
  await roll(far, 2);
  await far.shows({ position: [5, 2], wins: [1, 0] });
});

test("a link of an earlier release that carries the game further asks nothing, and keeps the players", async ({ app, page }) => {
  await app.open("#/snakes");
  await namePlayers(app, "Ana", "Bo");
  await typeRolls(app, "35");
  await app.open("#/snakes?rolls=3516&first=1&ending=round&board=classroom&players=2");
  await expect(app.status("Ana rolls 1, lands on 4 and climbs to 7. Bo rolls 6 and lands on 11.")).toBeVisible();
  await roll(app, 3);
  expect(await savedMatch(app)).toMatchObject({ rolls: "35163", players: [{ name: "Ana" }, { name: "Bo" }] });

  await app.open("#/snakes?rolls=35");
  await expect(app.status("from earlier in your game")).toBeVisible();
  await app.click("roll");
  await expect(page.getByRole("dialog")).toContainText("later moves");
});

test("a link that names only a board is played with one's own players", async ({ app, page }) => {
  await app.open(`#/snakes?rolls=${OVERTAKEN}&name1=Ana&name2=Bo`);
  await app.click("new-game");
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await app.click("confirm");
  await app.open("#/snakes?board=6:3-20,30-4");
  await expect(page.locator(".players .name")).toHaveText(["Fox", "Elephant"]);
  await app.click("own-players");
  await expect(page.locator(".players .name")).toHaveText(["Ana", "Bo", "Frog"]);
  expect((await savedMatch(app)).board).toBe("6:3-20,30-4");
});

test("Send hands the turn to the device's share sheet", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.sent = text)));
  await app.open("#/snakes?rolls=3");
  await app.click("send-turn", "send");
  await expect.poll(() => page.evaluate(() => window.sent)).toMatch(/^Your turn, Elephant! http.*rolls=3&.*sent=1$/);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the new moves are played out from where the game was, and a click skips them all", async ({ app, page }) => {
    await app.open("#/snakes");
    await typeRolls(app, "35");
    await app.animateAt(0);
    await app.visit("#/snakes?rolls=35162&sent=1");
    await expect(page.locator(".die.tumbling")).toBeVisible();
    await app.shows({ position: [3, 5] });
    expect((await savedMatch(app)).rolls).toBe("35162");
    await app.finishSteps(4);
    await app.shows({ position: [7, 5] });
    await app.click("roll");
    await app.shows({ position: [12, 11] });
    await app.idle();
  });
});
