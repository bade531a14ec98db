// Whose ball it is, on a phone.
import { MIXED, NINES, PHONE, cardLink, expect, test } from "../support/recreo.js";
import { REAL_SCREENS } from "../support/sight.js";

test.use(PHONE);

const CLEO_UP = "Ana: 11|22|33\nBen: 81|72|X\nCleo: 44|45";
const isUp = (app, name) => expect(app.page.locator(".prompt .name")).toHaveText(name);

async function start(app, text) {
  await app.open("#/bowling");
  await app.paste(text);
}

async function selectFrame(app, bowler, frame) {
  await app.action("pick").nth(bowler).click();
  await app.page.locator(".bowler").nth(bowler).locator(`[data-frame="${frame}"]`).click();
}

test("a correction that is cancelled or undone gives the keypad back", async ({ app }) => {
  await start(app, CLEO_UP);
  await selectFrame(app, 1, 2);
  await app.action("correct").first().click();
  await app.click("cancel-correction");
  await isUp(app, "Cleo");
  await selectFrame(app, 1, 2);
  await app.bowl(6);
  await app.shows({ reading: ["11|22|33", "81|62|X", "44|45"] });
  await app.click("undo");
  await isUp(app, "Cleo");
});

test("a key mends the frame that was tapped, and an impossible one says why", async ({ app, page }) => {
  await start(app, CLEO_UP);
  await selectFrame(app, 1, 2);
  await app.bowl(9);
  await page.keyboard.press("5");
  await expect(app.alert).toHaveText("Too many pins, as only 1 pin stands.");
  await app.click("spare");
  await app.shows({ reading: ["11|22|33", "81|9/|X", "44|45"] });
  await expect(app.alert).toHaveCount(0);
  await isUp(app, "Cleo");
});

test("a correction goes on to the frame's next ball, which can be left as it is", async ({ app }) => {
  await start(app, "Ana: 72|81\nBen: 63");
  await selectFrame(app, 0, 1);
  const keypad = await app.action("ball", 5).boundingBox();
  await app.bowl(5);
  expect(await app.action("ball", 5).boundingBox()).toEqual(keypad);
  await app.bowl(3);
  await app.shows({ reading: ["53|81", "63"] });
  await selectFrame(app, 0, 2);
  await app.bowl(6);
  await expect(app.action("keep-ball")).toHaveText("Keep 1");
  await app.click("keep-ball");
  await app.bowl(4);
  await app.shows({ reading: ["53|61", "63|4"] });
});

test("a double tap presses Next game or Enter once, and nothing that takes its place", async ({ app, page }) => {
  await start(app, `Ana: ${MIXED}\nBen: ${NINES}`);
  const { x, y, width, height } = await app.action("next-game").boundingBox();
  for (const across of [0.1, 0.5, 0.9]) {
    await page.mouse.dblclick(x + width * across, y + height / 2, { delay: 40 });
    await isUp(app, "Ana");
    await expect(page.locator(".uses-deck")).toHaveCount(0);
    await app.click("undo");
  }
  await app.click("next-game", "entry-mode");
  await app.action("pin", 7).click();
  await app.action("enter-leave").dblclick({ delay: 40 });
  await app.shows({ reading: ["9", ""] });
});

test("a double tap on the keypad is two balls", async ({ app }) => {
  await app.open("#/bowling");
  await app.action("ball", 10).dblclick({ delay: 40 });
  await app.shows({ reading: "X|X" });
});

test("a latecomer waits for the frame to end", async ({ app }) => {
  await start(app, "Ana: X\nBen: X");
  await app.bowl(7);
  await app.click("bowlers");
  await app.field("new-bowler").fill("Zoe");
  await app.click("close");
  await app.bowl(2, 5);
  await app.shows({ reading: ["X|72", "X", "5"] });
});

test("the deck forgets a skipped bowler's pins, and keeps what a second ball leaves", async ({ app }) => {
  await start(app, "Ana:\nBen:");
  await app.click("entry-mode");
  await app.action("pin", 5).click();
  await app.click("skip");
  await expect(app.action("pin", 5)).toHaveAttribute("aria-pressed", "false");
  for (const pins of [[7, 10], [10]]) {
    for (const pin of pins) await app.action("pin", pin).click();
    await app.click("enter-leave");
  }
  await app.reload();
  await selectFrame(app, 1, 1);
  await expect(app.status("8 + 1 = 9. Left 7-10, then 10")).toBeVisible();
});

for (const [how, leave] of Object.entries({
  skipped: (app) => app.click("skip"),
  removed: (app) => app.click("bowlers").then(() => app.action("remove").last().click()).then(() => app.click("close")),
})) {
  test(`the result doesn't wait for someone who was ${how}`, async ({ app }) => {
    await start(app, `Ana: ${NINES}\nBen: ${MIXED.slice(0, -1)}\nCleo: X|72`);
    await leave(app);
    await app.bowl(1);
    await app.shows({ winner: "Ben", total: [90, 167, 28] });
    await expect(app.status("Ben wins with 167")).toBeVisible();
  });
}

test("the card has the four who were typed, and says when two share a name", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.click("add-bowlers");
  for (const name of ["Ana", "Ben", "Cleo"]) {
    await app.field("new-bowler").fill(name);
    await app.action("add-bowler").tap();
  }
  await app.field("new-bowler").fill("Dee");
  await app.click("close");
  await expect(page.locator(".summary .name")).toHaveText(["Ana", "Ben", "Cleo", "Dee"]);
  await app.append("\nana:");
  await expect(app.status("Two bowlers are called Ana")).toBeVisible();
});

for (const [width, height] of REAL_SCREENS) {
  test(`at ${width}×${height}, four bowlers, their teams and the frames of the one tapped are in view`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(cardLink(["Ana", "Ben", "Cleo", "Dee"].map((name) => `${name}: ${"(8)1|".repeat(9)}`), { team1: "A", team2: "A", team3: "B", team4: "B", handicap1: 20 }));
    const fourth = app.action("pick").last();
    const place = await fourth.boundingBox();
    await fourth.tap();
    expect(await fourth.boundingBox()).toEqual(place);
    await expect(page.getByRole("group", { name: "Scorecard: Dee" })).toBeInViewport({ ratio: 0.99 });
    for (const part of await page.locator(".summary, .team-totals, .keypad").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test("with twelve bowlers, each ball brings the next one's row and frames into view", async ({ app, page }) => {
  await start(app, Array.from({ length: 12 }, (_, index) => `Bowler ${index}:`).join("\n"));
  const isUncovered = (row) => {
    const { x, y, height } = row.getBoundingClientRect();
    return [2, height - 2].every((down) => row.contains(document.elementFromPoint(x + 100, y + down)));
  };
  for (let ball = 0; ball < 13; ball++) {
    await app.bowl(10);
    await expect.poll(() => page.locator(".has-turn .summary").evaluate(isUncovered)).toBe(true);
    await expect(page.locator(".has-turn .frames")).toBeInViewport({ ratio: 0.99 });
  }
});

for (const [who, name] of [["a named", "Ana: "], ["a nameless", ""]]) {
  test(`the next game and a new series bring ${who} bowler's card back into view`, async ({ app, page }) => {
    await start(app, `${name}${MIXED}`);
    await app.disclose("more");
    await app.unfold("How to play");
    // The browser animates this scroll, and would carry on with it after a click in the middle.
    const leftToScroll = (sheet) => sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop;
    const scrollDown = () => page.keyboard.press("End").then(() => page.locator(".sheet").evaluate(leftToScroll));
    await expect.poll(scrollDown).toBeLessThan(1);
    await expect(page.locator(".frames")).not.toBeInViewport();
    await app.click("next-game");
    await expect(page.locator(".frames")).toBeInViewport({ ratio: 0.99 });

    await app.bowl(...Array(12).fill(10));
    await app.action("new-series").evaluate((button) => button.scrollIntoView());
    await expect(page.locator(".frames")).not.toBeInViewport();
    await app.click("new-series");
    await expect(page.locator(".frames")).toBeInViewport({ ratio: 0.99 });
  });
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a strike, a turkey, a spare and a split are stamped for under a second, and block nothing", async ({ app, page }) => {
    await app.open("#/bowling");
    await app.animateAt(0);
    const stamp = page.locator(".stamp");
    for (const [balls, words] of [[[10], "Strike!"], [[10, 10], "Turkey!"], [[7, 3], "Spare!"]]) {
      await app.bowl(...balls);
      await expect(stamp).toHaveText(words);
      const durations = await stamp.evaluate((one) => one.getAnimations().map((it) => (it.finish(), it.effect.getComputedTiming().endTime)));
      expect(durations.map((duration) => duration < 1000)).toEqual([true]);
    }
    await expect(page.locator('[data-frame="4"]')).toContainText("10+");
    await app.click("entry-mode");
    for (const pin of [7, 10]) await app.action("pin", pin).click();
    await app.click("enter-leave");
    await expect(stamp).toHaveText("Split");
    await stamp.evaluate((one) => (one.getAnimations()[0].currentTime = 400));
    await expect(stamp).toBeVisible();
    await page.locator('[data-frame="3"]').click();
    await expect(app.status("Strike: 10 + 7 + 3")).toBeVisible();
    await app.animateAt(1);
    await expect(stamp).toBeHidden();
    await app.reload();
    await expect(stamp).toHaveCount(0);
  });
});
