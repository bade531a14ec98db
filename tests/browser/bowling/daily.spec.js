// The day's spares.
import { GUTTER, STEADY_HAND, bowlWith, spareDays } from "../support/lane.js";
import { expect, test } from "../support/recreo.js";

const LINK = "#/bowling/daily?date=2026-03-14";
/** That date's first leave is the 8, which stands 15 cm to the left. */
const AT_THE_8 = { shot: { stand: -15, aim: -15, speed: 20, hook: 0 }, seed: STEADY_HAND };
const openAt = (app, link) => app.open(link).then(() => app.idle(30_000));

test("the first try counts across a reload, is shared, and is not changed by practice", async ({ app, page }) => {
  await openAt(app, LINK);
  await app.shows({ standing: "8", made: 0, state: "playing" });
  await bowlWith(app, AT_THE_8);
  await expect(app.status("Spare! Full on the 8. Spare 2 of 10: the 9")).toBeAttached();
  await app.reload();
  await app.shows({ standing: "9", made: 1 });
  for (let ball = 1; ball < 10; ball++) await bowlWith(app, { shot: GUTTER });
  await app.shows({ made: 1, state: "finished", run: 1 });
  await expect(app.action("throw")).toHaveAttribute("aria-disabled", "true");
  expect(page.url()).toContain(LINK);

  await app.click("restart");
  await app.shows({ standing: "8", made: 0, state: "playing" });
  for (let ball = 0; ball < 10; ball++) await bowlWith(app, { shot: GUTTER });
  await app.shows({ made: 0, state: "finished" });
  await app.click("share");
  await expect(app.field("text")).toHaveValue(`Recreo · March 14, 2026 · 1 of 10 spares ●○○○○○○○○○ ${app.site.url}${LINK}`);
  await app.reload();
  await app.shows({ made: 1, state: "finished" });
  expect(await app.storedSeries()).toEqual([]);
});

test("today's follow the clock, which can't take a result away", async ({ app, page }) => {
  await app.open("#/");
  await app.store(spareDays(9));
  const visitOn = async (time, about) => {
    await page.clock.setFixedTime(time);
    await app.open("#/");
    await app.follow(app.link(`Today’s spares ${about}`));
    await app.idle(30_000);
  };
  await visitOn("2026-03-14T12:00", "1 to go");
  // Midnight passes with the page open.
  await page.clock.setFixedTime("2026-03-15T12:00");
  await bowlWith(app, { shot: GUTTER });
  await app.shows({ date: "2026-03-14", made: 9, run: 2 });
  for (const time of ["1970-01-02T12:00", "2999-12-31T12:00"]) {
    await visitOn(time, "Ten new ones");
    await bowlWith(app, { shot: GUTTER });
  }
  await visitOn("2026-03-14T12:00", "9 of 10 spares");
  await app.shows({ made: 9, state: "finished" });
});

test("an impossible date is named", async ({ app }) => {
  await app.open("#/bowling/daily?date=2026-02-30");
  await expect(app.alert).toContainText("date=2026-02-30");
  expect(Object.keys(await app.storage())).not.toContain("recreo:daily-spares");
});
