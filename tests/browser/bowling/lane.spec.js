// Bowling on the lane.
import { FULL_RACK, GUTTER, STEADY_HAND, bowlWith, flick, laneSave, openLane, playGame, release, setSliders, strikes } from "../support/lane.js";
import { PHONE, expect, fixture, test } from "../support/recreo.js";
import { longName } from "../support/saves.js";
import { REAL_SCREENS } from "../support/sight.js";

/** Throws whose leaves the native tests check too. */
const { strike: STRIKE, split: SPLIT, ...OTHERS } = fixture("lane.json");

const sliders = async (app) => {
  const read = async (name) => [name, Number(await app.field(name).inputValue())];
  return Object.fromEntries(await Promise.all(["stand", "aim", "speed", "hook"].map(read)));
};
const savedBalls = async (app) => (await app.storedEntries()).at(-1);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by flick, and then another", async ({ app, page }) => {
    await openLane(app);
    await expect(page.locator(".flick-hint")).toBeVisible();
    const total = await playGame(app, (ball) => flick(app, { across: [0.01, -0.03, 0.05][ball % 3] }));
    expect(total).toBeGreaterThan(40);
    await expect(page.getByRole("heading", { name: `Final score: ${total}` })).toBeVisible();
    await expect(page.getByText("Play again")).toHaveCount(1);
    await app.action("restart").tap();
    await app.shows({ total: 0, standing: FULL_RACK });
    await expect(page.getByText(`Best game: ${total}`)).toBeVisible();
    await openLane(app);
    await expect(page.locator(".flick-hint")).toHaveCount(0);
  });

  for (const byMouse of [false, true]) {
    test(`a ${byMouse ? "mouse's" : "finger's"} stroke that starts away from the ball throws nothing`, async ({ app, page }) => {
      await openLane(app);
      await flick(app, { above: 0.3, rise: 0.3, byMouse });
      if (!byMouse) await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      await app.idle();
      expect(await savedBalls(app)).toBeUndefined();
    });
  }

  test("the sliders are folded away until a key reaches them, and bumpers are one tap", async ({ app, page }) => {
    await openLane(app);
    await app.action("bumpers").tap();
    await flick(app, { across: 0.4 });
    await expect(app.field("reading")).toHaveAttribute("data-value", /^[^-]/);
    await expect(app.field("aim")).toBeHidden();
    await page.locator(".shot-controls summary").focus();
    await page.keyboard.press("Tab");
    await expect(app.field("aim")).toBeVisible();
  });

  test("a tap straight after a flick skips the roll", async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await openLane(app);
    await app.animateAt(0);
    await flick(app, { milliseconds: 60 });
    await expect(page.locator(".scene.rolling")).toBeVisible();
    await page.locator(".flick-area").tap();
    await app.idle();
  });

  test("a flick at a pin in the picture fells it", async ({ app, page }) => {
    for (const pin of [7, 6, 2]) {
      await openLane(app, laneSave({ balls: `L${2 ** (pin - 1)}` }));
      const [target, ball] = await Promise.all([".scene [href='#lane-pin']", ".scene g.ball > circle"].map((part) => page.locator(part).boundingBox()));
      const slope = (target.x + target.width / 2 - ball.x - ball.width / 2) / (ball.y + ball.height / 2 - target.y - target.height);
      await page.evaluate((seed) => window.chance.queue.push(seed), STEADY_HAND);
      await flick(app, { across: slope / 2 });
      await app.shows({ reading: "9/" });
    }
  });

  for (const byMouse of [false, true]) {
    test(`by ${byMouse ? "mouse" : "finger"}, a drag stands, and a flick's direction, speed and curve count`, async ({ app, page }) => {
      await openLane(app);
      await flick(app, { drag: 0.21, rise: 0.02, byMouse });
      expect([(await sliders(app)).stand, await savedBalls(app), await page.evaluate(() => scrollY)]).toEqual([32, undefined, 0]);
      const thrown = async (stroke) => {
        const [before] = await app.values("reading");
        await flick(app, { ...stroke, byMouse });
        await expect(app.field("reading")).not.toHaveAttribute("data-value", before);
        await app.idle();
        return sliders(app);
      };
      const slow = await thrown({ drag: -0.21, across: -0.06, milliseconds: 600 });
      const curved = await thrown({ bow: 0.08, milliseconds: 100 });
      expect([slow.stand, slow.aim < -15, slow.hook, curved.hook]).toEqual([0, true, 0, -100]);
      expect(curved.speed - slow.speed).toBeGreaterThan(8);
    });
  }
});

test("a whole game by keyboard", async ({ app, page }) => {
  await openLane(app);
  await app.field("stand").focus();
  for (const key of ["ArrowRight", "Tab", "End", "PageDown", "Tab", "ArrowRight", "Tab", "Home", "Tab"]) await page.keyboard.press(key);
  const shot = { stand: 1, aim: 64, speed: 25, hook: -100 };
  expect(await sliders(app)).toEqual(shot);
  await playGame(app, () => page.keyboard.press("Enter"));
  await expect(app.action("throw")).toBeFocused();
  await expect(app.action("throw")).toHaveAttribute("aria-disabled", "true");
  await openLane(app);
  expect(await sliders(app)).toEqual(shot);
});

test("the worker leaves the pins that the native physics does", async ({ app }) => {
  for (const attempt of Object.values(OTHERS)) {
    await openLane(app, laneSave({ balls: "" }));
    await bowlWith(app, attempt);
    await app.shows({ standing: attempt.left });
  }
});

test("the monitor counts every pin that is certain, and the ball's track stays", async ({ app, page }) => {
  await openLane(app, laneSave({ balls: strikes(1) }));
  await expect(page.locator(".track")).toHaveCount(0);
  await bowlWith(app, STRIKE);
  await app.shows({ total: 0, certain: 30 });
  await expect(page.locator(".track")).toHaveCount(1);
  await app.open("#/");
  await expect(page.locator(".main-start").first()).toContainText("You have 30 in frame 3");
});

test("a strike can be seen again from the side, until the next ball", async ({ app, page }) => {
  await openLane(app);
  await bowlWith(app, STRIKE);
  await app.animateAt(0);
  await app.click("replay");
  const pins = page.locator('.replay [href="#lane-pin"]');
  const places = () => pins.evaluateAll((all) => all.map((pin) => pin.getBoundingClientRect()).filter((box) => box.height > 2 * box.width).length);
  await expect.poll(places).toBe(10);
  await app.finishSteps(1);
  await expect.poll(places).toBeLessThan(4);
  await app.click("replay-again");
  await expect.poll(places).toBe(10);
  await app.click("close");
  await app.shows({ reading: "X" });
  await bowlWith(app, SPLIT);
  await expect(app.action("replay")).toHaveCount(0);
});

test("a worker that stalls or dies is started again, and the game goes on", async ({ app, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (window.fault === "dies") setTimeout(() => this.dispatchEvent(new Event("error")));
      if (!window.fault) postMessage.call(this, message);
    };
  });
  await openLane(app, laneSave({ balls: strikes(1) }));
  const throwWith = async (fault) => {
    await page.evaluate((fault) => (window.fault = fault), fault);
    await release(app, STRIKE);
    if (fault === "stalls") await expect(app.main).toHaveAttribute("aria-busy", "true").then(() => page.clock.fastForward(5000));
    if (fault) await app.alert.waitFor();
    await app.idle();
  };
  for (const fault of ["stalls", "dies"]) {
    await throwWith(fault);
    await expect(app.alert).toContainText("has been started again");
    await throwWith(undefined);
    await expect(app.alert).toHaveCount(0);
  }
  await app.shows({ reading: "X|X|X" });
  // One that fails twice running waits for the user.
  await throwWith("dies");
  await throwWith("dies");
  await app.click("retry");
  await app.idle();
  await throwWith(undefined);
  await app.shows({ reading: "X|X|X|X" });
});

test("a split is said and circled, is faced after a reload, and reaches the statistics", async ({ app, page }) => {
  await openLane(app, laneSave({ name: "Ana", balls: strikes(9) }));
  await bowlWith(app, SPLIT);
  await expect(app.status("8 down; the 5 and 7 stand. A split.")).toBeAttached();
  await expect(page.locator('[data-frame="10"] circle')).toHaveCount(1);
  await openLane(app);
  await app.shows({ standing: "5-7" });
  await expect(page.locator('.scene [href="#lane-pin"]')).toHaveCount(2);
  await bowlWith(app, { shot: GUTTER });
  // Seven frames of 30, then 28, 18 and 8.
  await app.shows({ total: 264, state: "finished" });
  await app.goTo("History");
  await app.shows({ games: 1, "best-game": 264 });
  await expect(page.getByRole("radio", { name: "Lane" })).toBeChecked();
  await app.unfold("All leaves");
  await expect(page.getByRole("row", { name: /^5-7/ })).toBeVisible();
  expect(await app.download(app.action("csv").last())).toContain(",264,Finished,lane,");
});

test("the lane and the scorekeeper lead to each other, and each has its own card in the history", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.bowl(10, 7);
  await app.goTo("Lane");
  await app.idle();
  await bowlWith(app, SPLIT);
  await expect(page.locator("[data-action=undo], [data-action=correct], button:has([data-frame])")).toHaveCount(0);
  await app.click("restart", "confirm");
  await app.goTo("Keep score");
  await app.shows({ reading: "X|7" });

  await app.open("#/bowling/history");
  const row = page.locator(".night").filter({ hasText: "· Lane" });
  await app.follow(row.locator("[data-action=reopen]"));
  await app.shows({ reading: "(8)", standing: "5-7" });
  await app.back();
  await row.locator("[data-action=delete]").click();
  await app.click("confirm");
  await expect(page.locator(".night")).toHaveCount(1);
  await openLane(app);
  await app.shows({ reading: "", standing: FULL_RACK });
});

test("opening an old card of the lane asks before it takes the place of a game in progress", async ({ app, page }) => {
  await openLane(app, laneSave({ name: "Ana", balls: strikes(12) }));
  await app.click("restart");
  await bowlWith(app, SPLIT);
  await app.open("#/bowling/history");
  const old = page.getByRole("button", { name: /^Open:.*Ana 300/ });
  await old.click();
  await expect(page.getByRole("dialog")).toContainText("will stay in the history, unfinished");
  await app.click("cancel");
  await old.click();
  await app.click("confirm");
  await app.shows({ total: 300 });
  expect(await app.storedEntries()).toEqual([[strikes(12)], ["L80"]]);
});

test("bumpers are one bowler's, and the computer takes its turns", async ({ app, page }) => {
  await openLane(app);
  await app.click("bowlers", "add-bowler", "add-bowler");
  await app.field("name").first().fill("Ana");
  await app.field("name").nth(1).fill("x".repeat(99));
  await page.getByRole("dialog").getByLabel("Bumpers").nth(1).check();
  await page.getByLabel("Who bowls").last().selectOption({ label: "Chick (70)" });
  await app.click("start");
  await expect(app.alert).toContainText("A name can have up to");
  await app.field("name").nth(1).fill("Bo");
  await app.click("start");

  await bowlWith(app, { shot: GUTTER });
  await expect(app.status("Ana: In the gutter.")).toBeAttached();
  await bowlWith(app, { shot: GUTTER });
  await bowlWith(app, { shot: GUTTER });
  if ((await app.values("reading"))[1] !== "X") await bowlWith(app, { shot: GUTTER });
  await expect(app.status(/^Chick: .* Ana · Frame 2, ball 1$/)).toBeAttached();
  expect(await app.values("reading")).toEqual(["--", expect.stringMatching(/^[^-]/), expect.stringMatching(/./)]);
  expect(await sliders(app)).toEqual(GUTTER);
});

test("computers finish a game by themselves in one tab, and another tab follows", async ({ app }) => {
  const balls = strikes(8);
  await openLane(app);
  const other = await app.newTab("#/bowling/lane");
  await other.store(laneSave({ balls, computer: "expert" }, { balls, computer: "beginner" }));
  await other.reload();
  await app.shows({ state: ["finished", "finished"] });
  await other.shows({ reading: await app.values("reading") });
  await expect(app.field("winner").first()).toBeAttached();
  await expect(app.alert).toHaveCount(0);
});

test("a better game is a new best, and a double tap throws one ball", async ({ app, page }) => {
  await openLane(app, laneSave({ balls: `${strikes(9)},L1023` }));
  await bowlWith(app, { shot: GUTTER });
  await app.click("restart");
  await app.store({ "recreo:lane": laneSave({ balls: strikes(10) })["recreo:lane"].replaceAll(":9,", ":10,") });
  await openLane(app);
  await setSliders(app, GUTTER);
  await app.action("throw").dblclick({ delay: 200 });
  await app.idle();
  await app.shows({ state: "playing" });
  await bowlWith(app, { shot: GUTTER });
  await app.shows({ total: 270 });
  await expect(page.getByText("A new best!")).toBeVisible();
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  const freeze = async (app, attempt) => {
    await openLane(app);
    await app.animateAt(0);
    await release(app, attempt);
    await expect(app.page.locator(".scene.rolling")).toBeVisible();
  };

  test("a ball is saved before it is shown, and a reload in mid-roll keeps it", async ({ app }) => {
    await freeze(app, SPLIT);
    await app.shows({ reading: "", standing: FULL_RACK });
    await expect(app.status("down")).toHaveCount(0);
    await expect(app.main).toHaveAttribute("aria-busy", "true");
    expect(await savedBalls(app)).toEqual(["L80"]);
    await app.reload();
    await app.shows({ reading: "(8)", standing: "5-7" });
  });

  test("a tap skips to the result and starts nothing", async ({ app, page }) => {
    await freeze(app, SPLIT);
    await app.action("throw").click({ force: true });
    await app.idle();
    await app.shows({ reading: "(8)" });
    await release(app, { shot: GUTTER });
    await expect(page.locator(".scene.rolling")).toBeVisible();
    await page.locator(".flick-area").click();
    await app.idle();
    expect(await savedBalls(app)).toEqual(["L80,0>80"]);
  });

  test("by keyboard, a screen reader has the result at once", async ({ app, page }) => {
    await openLane(app);
    await app.animateAt(0);
    await setSliders(app, GUTTER);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(app.status("In the gutter. Too far right. Frame 1, ball 2")).toBeAttached();
    await app.shows({ reading: "" });
  });

  test("a strike is followed to the pins, heard, stamped and swept", async ({ app, page }) => {
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.noises = 0;
      AudioBufferSourceNode.prototype.start = function () {
        window.noises += 1;
        start.call(this);
      };
    });
    await openLane(app);
    await app.animateAt(0);
    const pins = page.locator('.scene [href="#lane-pin"]');
    const height = async () => (await pins.last().boundingBox()).height;
    const far = await height();
    const seek = (share) =>
      page.locator(".scene").evaluate((scene, share) => {
        const [animation] = scene.getAnimations();
        animation.currentTime = share * animation.effect.getComputedTiming().duration;
      }, share);
    await release(app, STRIKE);
    await expect.poll(() => page.evaluate(() => window.noises)).toBe(1);
    await seek(0.55);
    await expect.poll(height).toBeGreaterThan(1.8 * far);
    await seek(0.99);
    await expect.poll(() => page.evaluate(() => window.noises)).toBeGreaterThan(6);
    await app.shows({ reading: "" });
    await seek(1.01);
    await expect(page.locator(".stamp")).toHaveText("Strike!");
    await expect(page.locator('.scene [href="#pinsetter"]')).toBeAttached();
    await expect(page.locator('.scene [href="#sweep"]')).toBeAttached();
    await app.animateAt(1);
    await app.idle();
    await expect(pins).toHaveCount(10);
    expect(await height()).toBeCloseTo(far);
  });
});

test("with four bowlers, the hall fills the window and the lane has half of it", async ({ app, page }) => {
  const lines = [1, 2, 3, 4].map((index) => ({ name: longName(index), balls: strikes(9) }));
  await openLane(app, laneSave(...lines));
  for (const [width, height] of REAL_SCREENS) {
    await page.setViewportSize({ width, height });
    expect((await page.locator(".lane-picture").boundingBox()).height).toBeGreaterThan(height / 2);
    expect(await page.locator(".hall").evaluate((hall) => [hall.offsetWidth, hall.getBoundingClientRect().bottom])).toEqual([width, height]);
  }
});
