import { expect, fixture, test } from "../support/recreo.js";

test.use({ reducedMotion: "no-preference" });

/** The pocket that is drawn under the ball. */
const underBall = (page) =>
  page.locator(".wheel .ball").evaluate((ball) => {
    const { x, y, width, height } = ball.getBoundingClientRect();
    const pockets = document.elementsFromPoint(x + width / 2, y + height / 2).map((element) => element.closest("[data-pocket]"));
    return pockets.find(Boolean).textContent;
  });

/** With the animations standing still, takes them to `ms` from their start. */
const seek = (page, ms) => page.evaluate((ms) => document.getAnimations().forEach((one) => (one.currentTime = ms)), ms);

async function goOnTo(page, step) {
  await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  await expect(page.locator(".casino")).toHaveAttribute("data-step", step);
}

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const apart = async (a, b) => {
  const [from, to] = [centre(await a.boundingBox()), centre(await b.boundingBox())];
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
};

const TWELVE = { table: "house", clockwise: Array.from({ length: 12 }, (_, index) => String(index + 1)) };

for (const { table, clockwise } of [TWELVE, ...fixture("casino.json").wheels]) {
  test(`at the ${table} table the ball rests in each pocket that is paid, all round the rim`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(`#/roulette?table=${table}`);
    const quarters = new Set();
    for (const pocket of clockwise) {
      await app.spot(pocket).click();
      await app.spin(pocket, table);
      await app.shows({ pocket, lost: 0 });
      expect(await underBall(page)).toBe(pocket);
      const [ball, hub] = [centre(await page.locator(".ball").boundingBox()), centre(await page.locator(".wheel").boundingBox())];
      quarters.add([ball[0] < hub[0], ball[1] < hub[1]].join());
    }
    expect(quarters.size).toBe(4);
  });
}

test("the wheel grows, the ball ends its run in the paid pocket, and then the money moves", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#/roulette?table=american");
  await app.animateAt(0);
  for (const bet of ["0-00", "red"]) await app.spot(bet).click();
  await app.spin("00", "american");
  await seek(page, 2000);
  expect((await page.locator(".wheel").boundingBox()).width).toBe(520);
  expect(await apart(page.locator(".ball"), page.locator('[data-pocket="00"] text'))).toBeGreaterThan(40);
  await seek(page, 3900);
  expect(await apart(page.locator(".ball"), page.locator('[data-pocket="00"] text'))).toBeLessThan(45);
  await app.shows({ pocket: [], net: [], balance: 100000 });

  await goOnTo(page, "hold");
  await app.shows({ pocket: "00", net: 16000, balance: 100000 });
  await expect(page.locator(".held-net.gain")).toHaveText("+$16,000");
  await goOnTo(page, "sweep");
  await expect(page.locator('[data-chip="0-00"] .chip')).toHaveText(["1K", "17K"]);
  await seek(page, 800);
  expect(await apart(page.locator('[data-chip="red"] .chip'), page.locator(".wheel-place"))).toBeLessThan(80);

  await goOnTo(page, "pay");
  await expect(page.locator('[data-chip="red"]')).toBeHidden();
  await seek(page, 500);
  expect(await apart(page.locator('[data-chip="0-00"] .chip').first(), app.field("balance"))).toBeLessThan(5);
  await expect(app.field("balance")).toHaveText(/^\$11[0-5],\d{3}$/);
  await app.animateAt(1);
  await app.idle();
  await app.shows({ balance: 116000, staked: 0 });
});

test("the covered pockets are marked while the wheel turns, and the header is dimmed with the table", async ({ app, page }) => {
  await app.open("#/roulette?table=european");
  await app.animateAt(0);
  // The dozen wins $4,000 while $7,000 is lost. The row wins $11,000.
  for (const bet of ["17", "16-17-18", "dozen3", "dozen3"]) await app.spot(bet).click();
  await app.field("stake").fill("5000");
  await app.spot("0").click();
  await app.spin(4, "european");
  const marked = (selector) => page.locator(selector).evaluateAll((all) => all.map((mark) => Number(mark.dataset.mark)));
  const third = Array.from({ length: 12 }, (_, index) => index + 25);
  await expect.poll(() => marked("[data-mark]")).toEqual([0, 16, 17, 18, ...third]);
  expect(await marked("[data-mark]:has(.ahead)")).toEqual([0, 16, 17, 18]);
  await seek(page, 2000);
  expect(await apart(page.locator('[data-mark="17"]'), page.locator('[data-pocket="17"] text'))).toBeLessThan(25);
  const dimming = await page.locator(".casino").evaluate((stage) => ["position", "top", "height"].map((name) => getComputedStyle(stage, "::after")[name]));
  expect(dimming).toEqual(["fixed", "0px", `${page.viewportSize().height}px`]);
});

test("a spin that wins a bet but nets a loss is not celebrated", async ({ app, page }) => {
  await app.open("#/roulette");
  await app.animateAt(0);
  for (const bet of ["7-8", "1", "2"]) await app.spot(bet).click();
  await app.spin(8);
  await goOnTo(page, "hold");
  await app.shows({ won: 1000, net: -1000 });
  await expect(page.locator(".held-net")).toHaveText("−$1,000");
  await expect(page.locator(".gain")).toHaveCount(0);
});

test("the second tap of a double tap starts nothing", async ({ app, page }) => {
  const doubleTap = async (control) => page.mouse.dblclick(...centre(await control.boundingBox()));
  await app.open("#/roulette");
  for (const [index, control] of [app.spot("7"), page.locator(".casino .primary"), app.action("quit")].entries()) {
    await app.spot("1").click();
    await app.spin(2);
    await doubleTap(control);
    await app.shows({ spins: index + 1, staked: 0, state: "playing" });
  }

  await app.click("quit");
  await app.action("restart").hover();
  await doubleTap(app.action("restart"));
  await app.shows({ spins: 0, staked: 0, state: "playing" });

  const loseAll = async () => {
    await app.spot("1").click();
    await app.click("all-in");
    await app.spin(2);
  };
  await loseAll();
  await app.field("balance").click();
  await app.action("restart").hover();
  const playAgain = centre(await app.action("restart").boundingBox());
  await app.click("restart");
  await loseAll();
  await page.mouse.dblclick(...playAgain);
  await app.shows({ spins: 1, state: "broke" });
});

test("a spin is saved first and shown last, a click only skips, and a repeat spins again", async ({ app, page }) => {
  await app.open("#/roulette");
  await app.animateAt(0);
  await app.spot("5").click();
  await app.spin(5);
  await app.shows({ balance: 100000, staked: 1000, pocket: [], won: [], spins: 0 });
  expect((await app.storage())["recreo:roulette"]).toContain("5:1000>5");
  await app.click("clear");
  await app.shows({ balance: 102000, spins: 1 });

  await app.spot("6").click();
  await app.spin(5);
  await expect(app.main).toHaveAttribute("aria-busy", "true");
  expect(await page.locator(".rotor").evaluate((rotor) => getComputedStyle(rotor).animationName)).toBe("rotor");
  await app.spot("1").click();
  await app.shows({ balance: 101000, staked: 0, spins: 2, won: 0, lost: 1000 });
});

test("the speed setting makes results immediate, and sounds can be switched off", async ({ app, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  for (const sound of [false, true]) {
    await app.open("#/settings");
    await page.getByLabel("Immediate").check();
    await page.getByLabel("Sound").setChecked(sound);
    await app.open("#/roulette");
    await app.spot("5").click();
    await app.spin(4);
    expect(await app.values("pocket")).toEqual(["4"]);
    expect((await page.evaluate(() => window.tones)) > 0).toBe(sound);
  }
});
