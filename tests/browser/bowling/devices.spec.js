// Two devices that pass backups, files and links to each other.
import { FIVES, MIXED, NINES, expect, test } from "../support/recreo.js";

async function backUp(app) {
  await app.open("#/settings");
  return app.download(app.action("backup"));
}

async function restore(app, backup, news) {
  await app.open("#/settings");
  await app.upload(backup);
  await expect(app.status(news)).toBeVisible();
}

async function bowlKeys(app, keys) {
  await app.open("#/bowling");
  for (const key of keys) await app.page.keyboard.press(key);
}

test("different games bowled on the blank card of one backup are both kept", async ({ app, newDevice }) => {
  const other = await newDevice();
  await bowlKeys(app, "1".repeat(20));
  await app.click("restart");
  await restore(other, await backUp(app), "added: 1.");
  await bowlKeys(app, "2".repeat(20));
  await bowlKeys(other, "3".repeat(20));
  const backup = await backUp(other);
  await restore(app, backup, "added: 1. Brought up to date: 0. Kept in two versions: 0.");
  await restore(app, backup, "added: 0. Brought up to date: 0. Kept in two versions: 0.");
  await app.open("#/bowling/history");
  await app.shows({ games: 3, pins: 20 + 40 + 60 });
});

test("a game that went on differently on each is a pair, until one version is chosen", async ({ app, page, newDevice }) => {
  const other = await newDevice();
  await bowlKeys(app, "1111");
  await restore(other, await backUp(app), "added: 1.");
  await bowlKeys(app, "1".repeat(16));
  await bowlKeys(other, "9");
  await restore(app, await backUp(other), "Kept in two versions: 1.");
  await app.open("#/bowling/history");
  await expect(page.locator(".pair .scores")).toHaveText(["Bowler 1 20", "Bowler 1 4 (unfinished)"]);
  await app.action("keep-only").first().click();
  await app.click("confirm");
  await expect(page.locator(".scores")).toHaveText(["Bowler 1 20"]);
});

test("a card has one date in every time zone, so its CSV is already there", async ({ newDevice }) => {
  const [west, east] = [await newDevice({ timezoneId: "Pacific/Honolulu" }), await newDevice({ timezoneId: "Pacific/Auckland" })];
  await west.page.clock.setFixedTime(new Date("2026-03-14T23:30:00-10:00"));
  await west.open("#/bowling");
  await west.paste(`Ana: ${MIXED}\nBen: = 99`);
  await west.open("#/bowling/history");
  const csv = await west.download(west.action("csv").last());
  await restore(east, await backUp(west), "added: 2.");
  await east.open("#/bowling");
  await east.shows({ date: "2026-03-14" });
  await east.open("#/bowling/import");
  await east.upload(csv);
  await expect(east.status("2 games are in the history already")).toBeVisible();
});

test("a series has the same figures and winners by its link and by its text", async ({ app, page, newDevice }) => {
  await app.open(`#/bowling?${new URLSearchParams({ game1: `Ana: ${MIXED}\nBen: = 100`, line: `Ana: ${NINES}\nBen: ${FIVES}`, date: "2026-03-14", team1: "Owls", team2: "Foxes", handicap2: 3 })}`);
  const figures = { "team-total": [90, 153], winner: "Foxes", "series-total": [257, 256], "series-winner": "Owls", date: "2026-03-14" };
  await app.shows(figures);
  await app.click("keep", "share");
  await expect(page.locator(".picture")).toContainText(/Foxes/);
  const [link, text] = [new URL(await app.field("share-link").inputValue()).hash, await app.field("text").inputValue()];

  const friend = await newDevice();
  await friend.open(link);
  await friend.shows(figures);
  await friend.open("#/bowling");
  await friend.paste(text);
  await friend.shows(figures);
});
