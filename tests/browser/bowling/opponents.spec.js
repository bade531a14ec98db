// The lane's rivals, its oils and its challenges.
import { GUTTER, bowlWith, laneSave, openLane, release, strikes } from "../support/lane.js";
import { MIXED, expect, fixture, test } from "../support/recreo.js";

const { strike: STRIKE } = fixture("lane.json");
const challenge = (against, oil = "house") => `#/bowling/lane?${new URLSearchParams({ against, oil })}`;
const openAt = (app, link) => app.open(link).then(() => app.idle(30_000));

test("the next rival is offered first, and takes their turns under a name in the reader's language", async ({ app, page }) => {
  await app.open("#/");
  await app.follow(app.link("Chick Your next rival"));
  await app.idle(30_000);
  await bowlWith(app, STRIKE);
  await expect(app.status(/^Chick: .* You · Frame 2, ball 1$/)).toBeAttached();
  await expect(page).toHaveURL(/#\/bowling\/lane$/);
  await app.click("language");
  await expect(page.locator(".score-name .name")).toHaveText(["Tú", "Pollito"]);
  await app.open("#/bowling/history");
  await expect(page.locator(".night")).toContainText("Pollito");
});

test("beating a rival wins their ball and meets the next, on another device too", async ({ app, page, newDevice }) => {
  await openLane(app, laneSave({ computer: "chick", balls: Array(20).fill("0").join() }, { balls: strikes(11) }));
  await expect(page.locator(".rivals .locked")).toHaveCount(4);
  await bowlWith(app, { shot: GUTTER });
  await expect(page.getByRole("heading", { name: "You beat Chick, 290 to 0!" })).toBeVisible();
  await expect(app.status("Chick’s ball is yours.")).toBeAttached();
  await page.getByRole("button", { name: "Play Frog Averages 100" }).click();
  await expect(page.locator(".score-name .name")).toHaveText(["You", "Frog"]);
  const ball = () => page.locator(".scene g.ball").evaluate((ball) => getComputedStyle(ball).fill);
  expect(await ball()).toBe("rgb(255, 199, 46)");
  await app.click("use-ball");
  await expect.poll(ball).toBe("rgb(31, 95, 214)");

  await app.open("#/settings");
  const other = await newDevice();
  await other.open("#/settings");
  await other.upload(await app.download(app.action("backup")));
  await expect(other.status("added")).toBeVisible();
  await other.open("#/");
  await expect(other.link("Frog Your next rival")).toBeVisible();
});

test("a game of format 2 against the computer goes on, against the nearest rival", async ({ app, page }) => {
  await openLane(app, laneSave({ name: "Ana", balls: strikes(3) }, { name: "League Bot", computer: "regular", balls: strikes(2) }));
  await expect(app.status(/^Fox: .* Ana · Frame 4, ball 1$/)).toBeAttached();
  await expect(page.locator(".monitor")).toContainText("House oil");
});

test("the same ball falls otherwise on another oil, which the game keeps", async ({ app, page }) => {
  const reach = () => page.locator(".guide circle").first().evaluate((dot) => dot.cy.baseVal.value);
  const reaches = [];
  for (const [oil, side] of [["short", "left"], ["long", "right"]]) {
    await openAt(app, `#/bowling/lane?oil=${oil}`);
    reaches.push(await reach());
    await release(app, STRIKE);
    if (oil === "long") await app.click("confirm");
    await expect(app.status(`Wide of the head pin, to the ${side}.`)).toBeAttached();
    await openLane(app);
    await expect(page.locator(".monitor")).toContainText(new RegExp(`${oil} oil`, "i"));
  }
  expect(reaches[0] - reaches[1]).toBeGreaterThan(100);
});

test("a finished game is sent as a challenge, and is met a frame at a time", async ({ app, newDevice }) => {
  await openLane(app, laneSave({ balls: strikes(11) }));
  await bowlWith(app, { shot: GUTTER });
  await app.click("share");
  await app.field("name").fill("<img src=x>");
  const [link] = await app.values("share-link");
  await expect(app.field("text")).toHaveValue(`I bowled 290 on Recreo. Can you beat it? ${link}`);

  const friend = await newDevice({ reducedMotion: "reduce" });
  await openAt(friend, new URL(link).hash);
  await expect(friend.page.locator(".score-name .name")).toHaveText(["You", "<img src=x>"]);
  for (const [mine, theirs] of [["-", ""], ["--", "X"]]) {
    await bowlWith(friend, { shot: GUTTER });
    await friend.shows({ reading: [mine, theirs] });
  }
  await expect(friend.status("<img src=x> has 10.")).toBeAttached();
  await openLane(friend);
  for (let ball = 2; ball < 20; ball++) await bowlWith(friend, { shot: GUTTER });
  await friend.shows({ total: [0, 290], winner: "<img src=x>" });
  await friend.open("#/bowling/history");
  await friend.shows({ games: 1, pins: 0 });
});

test("a challenge asks before it replaces a game in progress", async ({ app }) => {
  await openLane(app, laneSave({ balls: strikes(2) }));
  await openAt(app, challenge(`Eva: ${MIXED}`));
  await release(app, STRIKE);
  await app.click("cancel");
  await app.shows({ reading: ["", ""] });
  await app.follow(app.link("Back to my game"));
  await app.shows({ reading: "X|X" });

  await openAt(app, challenge(`Eva: ${MIXED}`));
  await release(app, STRIKE);
  await app.click("confirm");
  await app.shows({ reading: ["X", "X"] });
  await openAt(app, challenge(`Eva: ${MIXED}`));
  await app.shows({ reading: ["X", "X"] });
  expect(await app.storedEntries()).toEqual([[strikes(2)], [strikes(1)]]);
});

test("a bad link is named, and leaves the saved game alone", async ({ app }) => {
  await openLane(app, laneSave({ balls: strikes(2) }));
  const saved = await app.storedSeries();
  for (const [link, said] of [
    [challenge("Eva: X|7/"), /against=.*finished game/],
    [challenge(`${MIXED}\n${MIXED}`), /against=.*finished game/],
    [challenge("X|7?"), /against=.*Frame 2/],
    [challenge(MIXED, "olive"), /oil=olive.*house, short, long/],
  ]) {
    await app.visit(link);
    await expect(app.alert).toContainText(said);
    await app.shows({ reading: "X|X" });
  }
  expect(await app.storedSeries()).toEqual(saved);
});
