import { OVERTAKEN, PHONE, expect, test } from "../support/recreo.js";
import { longSnakes } from "../support/saves.js";
import { SNAKES_PARTS, outOfSight } from "../support/sight.js";
import { againstComputer, savedMatch, tick, typeRolls } from "../support/snakes.js";

const square = (app, number) => app.page.locator(`[data-square="${number}"]`);

test("at 390×720, four players, their chances and their wins are on screen with the board and the button", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open("#/");
  await app.store(longSnakes(9));
  await app.open("#/snakes?lang=es");
  await tick(app, "probabilidad exacta");
  await page.evaluate(() => scrollTo(0, 0));
  const parts = [...SNAKES_PARTS, ".garden"];
  await expect(page.locator(parts.join())).toHaveCount(13);
  expect(await outOfSight(page, parts)).toEqual([]);
});

test("on a phone, the board comes back into view for a new game", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("#/snakes");
  for (const actions of [["restart"], ["new-game", "confirm"]]) {
    await app.disclose("more");
    await page.evaluate(() => scrollTo(0, 400));
    await app.click(...actions);
    await expect(page.locator(".garden")).toBeInViewport({ ratio: 1 });
  }
});

test("a position past the goal appears when it is reached, with its number clear of the tokens", async ({ app, page }) => {
  await app.open(`#/snakes?rolls=${OVERTAKEN.slice(0, -2)}`);
  await expect(page.locator(".cloud")).toHaveCount(0);
  await app.open(`#/snakes?rolls=${OVERTAKEN}`);
  await expect(page.locator(".cloud")).toHaveText(["66", "67"]);
  const isCovered = (cloud) => {
    const range = document.createRange();
    range.selectNodeContents(cloud);
    const number = range.getBoundingClientRect();
    const tokens = [...document.querySelectorAll(".piece")].map((piece) => piece.getBoundingClientRect());
    return tokens.some(({ left, right }) => left < number.right && right > number.left);
  };
  for (const cloud of await page.locator(".cloud").all()) expect(await cloud.evaluate(isCovered)).toBe(false);
});

test("only the classroom board has badges, and the button wears the animal of whoever is up", async ({ app, page }) => {
  await app.open("#/snakes?rolls=3");
  await expect(page.locator(".badge")).toHaveCount(10);
  await expect(app.action("roll").locator("use")).toHaveAttribute("href", "#elephant");
  await app.open("#/snakes?board=classic");
  await expect(page.locator(".badge")).toHaveCount(0);
  await expect(app.action("roll").locator("use")).toHaveAttribute("href", "#fox");
});

test.describe("counting", () => {
  test.beforeEach(async ({ app }) => {
    await app.open("#/snakes?computer2=1");
    await tick(app, "Count it yourself: Fox");
  });

  test("waits for the right square, and counts along after a wrong one", async ({ app, page }) => {
    await app.steer(6, 4, 2);
    await app.click("roll");
    await expect(app.status("Fox rolls 4. Count")).toBeVisible();
    await app.idle();
    await square(app, 7).click();
    await expect(page.locator(".count b")).toHaveText(["1", "2", "3", "4"]);
    await app.shows({ position: [0, 0], die: 4 });
    expect((await savedMatch(app)).rolls).toBe("4");
    await square(app, 4).click();
    await app.shows({ position: [7, 2] });
  });

  test("counts along with a child who taps each square", async ({ app, page }) => {
    await app.steer(6, 3, 2);
    await app.click("roll");
    for (const number of [1, 1, 2]) await square(app, number).click();
    await expect(page.locator(".count b")).toHaveText(["1", "2"]);
    await expect(app.status("1, 2… Keep going, up to 3.")).toBeVisible();
    await app.click("roll");
    await expect(page.locator(".count b")).toHaveText(["1", "2", "3"]);
    const help = await page.locator(".count b").last().elementHandle();
    await square(app, 2).click();
    expect(await help.evaluate((mark) => mark.isConnected)).toBe(true);
    await square(app, 3).click();
    await app.shows({ position: [3, 2] });
  });

  test("at 360 px, leaves the number to tap clear of the help", async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await app.steer(6, 6, 1, 6);
    await app.click("roll", "roll", "roll", "roll", "roll");
    await expect(app.status("Now tap square 12.")).toBeVisible();
    const [number, mark] = [await square(app, 12).locator("b").boundingBox(), await page.locator(".count span").last().boundingBox()];
    expect(number.y + number.height).toBeLessThanOrEqual(mark.y);
  });

  test("works by keyboard, and the button helps and then moves", async ({ app, page }) => {
    await app.steer(6, 3, 1, 2, 1);
    await app.action("roll").press("Enter");
    await expect(square(app, 1)).toBeFocused();
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await app.shows({ position: [3, 1] });
    await expect(app.action("roll")).toBeFocused();
    await app.click("roll", "roll");
    await expect(app.status("1, 2. Now tap square 5.")).toBeVisible();
    await app.click("roll");
    await app.shows({ position: [5, 2] });
  });

  test("loses nothing to a reload, and doesn't hold up Play it out", async ({ app }) => {
    await app.steer(6, 3);
    await app.click("roll");
    await app.reload();
    expect((await app.values("position"))[0]).toBe("3");
    await app.click("play-out");
    await app.field("result").waitFor();
  });
});

test.describe("reading aloud", () => {
  /** Stands in for a device whose voices are listed late, by `addVoices`. */
  function installVoices() {
    const voices = [];
    window.spoken = [];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, lang }) => text && window.spoken.push(`${lang}: ${text}`);
    window.addVoices = (...added) => {
      voices.push(...added);
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
  }

  test("is offered only with a voice on the device, in the page's language", async ({ app, page }) => {
    await page.addInitScript(installVoices);
    await app.open("#/snakes?first=1&name1=Ana&lang=es");
    await page.evaluate(() => window.addVoices({ lang: "es-ES", localService: false }, { lang: "en-GB", localService: true }));
    await app.steer(6, 1, 2, 3);
    await app.click("roll");
    await expect(page.locator("[name=aloud]")).toHaveCount(0);
    await page.evaluate(() => window.addVoices({ lang: "es-MX", localService: true }));
    await app.disclose("more");
    await page.locator("[name=aloud]").check();
    await app.click("roll", "roll");
    await expect
      .poll(() => page.evaluate(() => window.spoken.slice(1)))
      .toEqual(["es-MX: Elefante saca 2 y cae en la 2.", "es-MX: Ana saca 3, cae en la 4 y sube a la 7."]);
  });

  test("is left out of a browser that can't speak", async ({ app, page }) => {
    await page.addInitScript(() => delete window.speechSynthesis);
    await app.open("#/snakes");
    await app.click("roll");
    await app.shows({ round: 1 });
    await expect(page.locator("[name=aloud]")).toHaveCount(0);
  });
});

test("a link is replayed by slider, buttons and keys, and nothing is saved", async ({ app, page }) => {
  await app.open(`#/snakes?rolls=${OVERTAKEN}`);
  await app.disclose("replay");
  await app.field("step").fill("3");
  await app.shows({ position: [10, 3], round: 2, die: 4, result: [] });
  await app.click("step-back");
  await app.shows({ position: [6, 3] });
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowLeft");
  await app.shows({ position: [0, 0], step: 0 });
  await page.keyboard.press("ArrowRight");
  await expect(app.status("Fox rolls 6")).toBeVisible();
  await page.getByRole("button", { name: "Back to the game" }).click();
  await app.shows({ result: 2, step: 36 });
  expect(await savedMatch(app)).toBeUndefined();
});

test("rolls typed while the replay is wound back are refused, in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#/snakes");
  await typeRolls(app, "3516");
  await app.disclose("replay");
  await app.click("step-back");
  for (const [text, reason] of [["2", "nothing was played"], ["9", "Roll 1 is “9”"]]) {
    await app.field("rolls").evaluate((field) => field.scrollIntoView({ block: "end" }));
    await typeRolls(app, text);
    await expect(app.alert).toContainText(reason);
    await expect(app.alert).toBeInViewport({ ratio: 1 });
    await app.field("step").press("End");
  }
  expect((await savedMatch(app)).rolls).toBe("3516");
});

test("the result is put away to see the board, and brought back", async ({ app, page }) => {
  await app.open(`#/snakes?rolls=${OVERTAKEN}`);
  for (const action of ["show-board", "hide-result"]) {
    await app.click(action);
    await expect(page.locator(".result")).toHaveCount(0);
    await app.shows({ result: 2 });
    await app.click("show-result");
    await expect(page.locator(".result")).toContainText("Elephant wins!");
  }
});

test("the first screen has five controls, and the garden is at night for bedtime and in the dark", async ({ app, page }) => {
  const night = () => page.locator(".nightfall").evaluate((shade) => getComputedStyle(shade).opacity);
  await app.open("#/snakes");
  await expect(page.locator("main :is(button, summary, a, input)").filter({ visible: true })).toHaveCount(5);
  expect(await page.locator(".scenery").boundingBox()).toEqual({ x: 0, y: 60, width: 1280, height: 740 });
  expect(await night()).toBe("0");
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await night()).toBe("1");
  await page.emulateMedia({ colorScheme: "light" });
  await app.open("#/snakes?start=little");
  expect(await night()).toBe("1");
});

test.describe("with motion", () => {
  test.use({ ...PHONE, reducedMotion: "no-preference" });

  test.beforeEach(({ app }) => app.open("#/snakes"));

  const rolls = async (app) => (await savedMatch(app))?.rolls ?? "";

  /** Enough steps for a pause and a move, if anything were still making them. */
  const letTimePass = (app) => app.finishSteps(12);

  test("the coin is seen, no figure runs ahead, and a click only skips", async ({ app, page }) => {
    await app.animateAt(0);
    await app.steer(2, 2);
    await app.steer(6, 4);
    await app.click("roll");
    await expect(page.locator(".coin")).toBeVisible();
    await expect(app.main).toHaveAttribute("aria-busy", "true");
    await app.shows({ position: [0, 0], die: [], round: 0 });
    expect((await app.storage())["recreo:snakes"]).toContain('"rolls":"4"');
    await app.click("roll");
    await app.shows({ position: [0, 7], die: 4, round: 1 });
    await app.idle();
    expect(await page.evaluate(() => window.chance.calls)).toBe(2);
  });

  test("a move is shown in order, and each moment lasts as long as the stylesheet says", async ({ app, page }) => {
    await page.evaluate(() => {
      window.ended = [];
      addEventListener("animationstart", async ({ target, animationName }) => {
        if (!target.matches(".coin, .cube, .clock")) return;
        await Promise.all(target.getAnimations().map(({ finished }) => finished));
        window.ended.push(target.matches(".clock") ? target.classList[1] : animationName);
      });
    });
    await app.steer(2, 2);
    await app.steer(6, 4);
    await app.click("roll");
    await app.shows({ position: [0, 7] });
    // Four hops to the foot of the ladder, a rest, and the climb.
    expect(await page.evaluate(() => window.ended)).toEqual(["toss", "wait", "tumble", "bounce", "hop", "hop", "hop", "hop", "hop", "climb"]);
  });

  test("a snake watches a token, gulps it, and lets it out at its tail", async ({ app, page }) => {
    await app.open("#/snakes?rolls=61");
    const head = page.locator(".heads > g > use").first();
    await expect(head).toHaveAttribute("style", /--gaze:-4px/);
    await app.animateAt(0);
    await app.steer(6, 2);
    await app.click("roll");
    await app.finishSteps(3);
    await expect(head).toHaveAttribute("href", "#snake-face-gaping");
    await app.finishSteps(1);
    await expect(page.locator(".bulge")).toHaveCount(1);
    await app.finishSteps(2);
    await app.shows({ position: [5, 1] });
    await expect(page.locator(".bulge")).toHaveCount(0);
  });

  test("no coin is tossed when the starter is known", async ({ app, page }) => {
    for (const [fragment, move] of [["#/snakes", () => typeRolls(app, "3")], ["#/snakes?board=classic", () => app.click("roll", "confirm")]]) {
      await app.open(fragment);
      await app.animateAt(0);
      await move();
      await expect(page.locator(".die.tumbling")).toBeVisible();
    }
  });

  test("a skip stops at the count, and a replay's step is played out but its slider is not", async ({ app, page }) => {
    await app.open("#/snakes?rolls=35");
    await tick(app, "Count it yourself: Fox");
    await app.animateAt(0);
    await app.steer(6, 2);
    await app.click("roll", "roll");
    await square(app, 5).click();
    await app.click("roll");
    await app.shows({ position: [5, 5] });
    await app.disclose("replay");
    await app.field("step").fill("1");
    await app.field("step").fill("2");
    await app.shows({ position: [3, 5] });
    await app.click("step-forward");
    await expect(page.locator(".die.tumbling")).toBeVisible();
    await app.click("roll");
    await app.shows({ position: [5, 5] });
  });

  test("the computer pauses before it rolls", async ({ app }) => {
    await againstComputer(app);
    await app.animateAt(0);
    await app.steer(6, 2, 5);
    await app.click("roll", "roll");
    await app.shows({ position: [2, 0] });
    await expect(app.page.locator(".pause")).toBeVisible();
    await app.drawFrames(10);
    expect(await rolls(app)).toBe("2");
    await app.animateAt(1);
    await app.shows({ position: [2, 5] });
  });

  test("Play it out can be stopped", async ({ app }) => {
    await expect(app.action("play-out")).not.toBeInViewport();
    await app.click("play-out");
    await expect.poll(() => rolls(app), { timeout: 15_000 }).toMatch(/\d\d/);
    await app.click("stop");
    const played = await rolls(app);
    await letTimePass(app);
    await app.idle();
    expect(await rolls(app)).toBe(played);
  });

  test("a new game in mid-move leaves nothing of the old one running", async ({ app }) => {
    await againstComputer(app);
    await app.animateAt(0);
    await app.click("roll");
    await app.click("new-game", "confirm");
    await letTimePass(app);
    await app.shows({ position: [0, 0], round: 0 });
    await app.animateAt(1);
    await app.click("play-out");
    await expect.poll(() => rolls(app)).not.toBe("");
    await app.click("restart", "confirm");
    await letTimePass(app);
    await app.shows({ position: [0, 0], round: 0 });
    await app.idle();
  });
});

