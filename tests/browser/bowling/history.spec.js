// There is one copy of a card, and the history has it as it now stands.
import { FIVES, MIXED, NINES, cardLink, expect, test } from "../support/recreo.js";

const bowlGame = async (app, pins) => {
  for (const key of String(pins).repeat(20)) await app.page.keyboard.press(key);
};
const cardButton = (app, verb, scores) => app.page.getByRole("button", { name: new RegExp(`^${verb}:.*${scores}`) });

/** Opens the history, and expects these cards in it: the newest night first, and its games in order. */
async function lists(app, ...cards) {
  await app.open("#/bowling/history");
  await expect(app.page.locator(".scores")).toHaveText(cards);
}

test("the third of three games is in the history, the statistics, the CSV and a backup's history", async ({ app }) => {
  await app.open("#/bowling");
  for (const pins of [1, 2, 3]) {
    if (pins > 1) await app.click("next-game");
    await bowlGame(app, pins);
  }
  await lists(app, "Bowler 1 20", "Bowler 1 40", "Bowler 1 60");
  await app.shows({ games: 3, pins: 120, average: 40 });
  const csv = await app.download(app.action("csv").last());
  expect(csv.trim().split("\r\n").map((row) => row.split(",")[3])).toEqual(["Score", "20", "40", "60"]);

  const backup = await app.download(app.action("backup"));
  await app.open("#/settings");
  await app.click("erase", "confirm");
  await app.open("#/bowling");
  await app.bowl(7, 2);
  await app.open("#/settings");
  await app.upload(backup);
  await expect(app.status("Bowling games added: 3.")).toBeVisible();
  await lists(app, "Bowler 1 20", "Bowler 1 40", "Bowler 1 60", "Bowler 1 9 (unfinished)");
  await app.shows({ games: 3 });
  expect(await app.download(app.action("csv").last())).toContain(",72,9,Unfinished,");
});

test("a reopened card that is mended is mended in the history, and one that is deleted stays deleted", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${"7-|".repeat(10)}`, `Ben: ${NINES}`);
  await app.open("#/bowling/history");
  await app.follow(cardButton(app, "Open", "Ana 70"));
  await page.locator('[data-frame="1"]').click();
  await app.action("correct").last().click();
  await app.bowl(2);
  await lists(app, "Ben 90", "Ana 72");
  await cardButton(app, "Delete", "Ana 72").click();
  await app.click("confirm");
  await app.open("#/bowling");
  await app.click("restart", "undo");
  await lists(app, "Ben 90");
});

test("who leaves or joins after the last ball changes only the next game", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${NINES}\nDee: ${MIXED}`);
  await app.click("bowlers");
  await page.getByRole("button", { name: "Remove Dee" }).click();
  await app.field("new-bowler").fill("Zoe");
  await app.click("close");
  await app.shows({ winner: "Dee", total: [90, 167] });
  await app.click("next-game");
  await expect(app.field("line")).toHaveValue("Ana: \nZoe: ");
  await lists(app, "Ana 90 Dee 167");
});

test("removing someone who never came doesn't change who won", async ({ app, page }) => {
  const terms = { team1: "Owls", team2: "Foxes", team3: "Foxes", handicap3: 30 };
  await app.open(cardLink([`Ana: ${MIXED}`, `Ben: ${FIVES}`, "Cleo:"], terms));
  await app.click("skip", "bowlers");
  await page.getByRole("button", { name: "Remove Cleo" }).click();
  await app.click("close");
  // Absent, and with no average, Cleo counts 120.
  await app.shows({ "team-total": [167, 150 + 120 + 30], winner: "Foxes" });
  await app.click("next-game");
  await expect(app.field("line")).toHaveValue("Ana: \nBen: ");
});

test("a link promises the history only for a game that is in it", async ({ app, page }) => {
  for (const [text, warning] of [["72", "will be cleared"], ["Ana: 72", "will stay in the history"]]) {
    await app.open("#/bowling");
    await app.paste(text);
    await app.open(cardLink(["9-"]));
    await app.bowl(1);
    await expect(page.getByRole("dialog")).toContainText(warning);
  }
});

for (const [what, replace] of Object.entries({
  "a pasted card": (app) => app.paste(`Ana: ${FIVES}`),
  "a file": (app) => app.upload("Bo: X"),
  "an example": (app) => app.press(app.action("example", 300)),
  "deleting the whole text": (app) => app.field("line").press("ControlOrMeta+a").then(() => app.page.keyboard.press("Delete")),
  "typing over the whole text": (app) => app.field("line").press("ControlOrMeta+a").then(() => app.page.keyboard.type("Bo: 72")),
})) {
  test(`${what} starts a card in no series, with a way back`, async ({ app }) => {
    await app.open("#/bowling");
    await app.paste(`Ana: ${MIXED}`);
    await app.click("next-game");
    await app.bowl(8, 1);
    await app.shows({ series: 176 });
    await replace(app);
    await expect(app.status("The one before it is in the history")).toBeVisible();
    await app.shows({ series: [] });
    await app.click("go-back");
    await app.shows({ reading: "81", series: 176 });
  });
}

test("any other change to the text is an edit", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${MIXED}`);
  await app.field("line").press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("/");
  await expect(app.action("go-back")).toHaveCount(0);
  await lists(app, "Ana 168");
});

test("a card's own link or text adds no copy, and an example stays out unless it is kept", async ({ app }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${MIXED}\nBen: ${NINES}`);
  await app.click("share");
  const [link, text] = [new URL(await app.field("share-link").inputValue()).hash, await app.field("text").inputValue()];
  expect(text).toContain(`\nAna: ${MIXED} = 167\nBen: ${NINES} = 90\n`);
  for (let visit = 0; visit < 2; visit++) {
    await app.open(link);
    await app.click("next-game");
    if (visit === 1) await app.click("confirm");
  }
  await app.paste(text);
  await app.shows({ total: [167, 90] });
  for (const action of ["next-game", "restart"]) {
    await app.press(app.action("example", 300));
    await app.click(action);
  }
  await app.press(app.action("example", 150));
  await app.click("keep");
  await lists(app, "Bowler 1 150", "Ana 167 Ben 90");
});

test("bowlers are side by side, with an average over time, and a deletion keeps the one who is shown", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Zoe: ${MIXED}\nBen: ${NINES}`, `Zoe: ${NINES}`, `Abe: ${FIVES}`);
  await app.open("#/bowling/history");
  const rows = page.getByRole("group", { name: "All bowlers" }).locator("tbody tr");
  await expect(rows).toHaveText([/^Abe1150150/, /^Zoe2128167/, /^Ben19090/]);
  await page.locator("[name=bowler]").selectOption("Abe");
  await cardButton(app, "Delete", "Abe").click();
  await app.click("confirm");
  await app.shows({ "games-played": 0 });
  await expect(page.locator("[name=bowler] option:checked")).toHaveText("Abe");

  await page.locator("[name=bowler]").selectOption("Zoe");
  await app.unfold("See as a table");
  await expect(page.getByRole("group", { name: "over time" }).locator("td:last-child")).toHaveText(["167", "128"]);
  await cardButton(app, "Delete", "Ben").click();
  await app.click("confirm");
  await app.shows({ average: 90 });
  await expect(page.locator("[name=bowler] option:checked")).toHaveText("Zoe");
});

test("no-tap games are marked, and have statistics of their own", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Ana: ${NINES}`);
  await app.click("restart", "bowlers");
  await page.getByLabel("No-tap").check();
  await app.field("new-bowler").fill("Ana");
  await app.click("close");
  await app.bowl(...Array(12).fill(9));
  await app.shows({ total: 300 });
  await app.click("share");
  await expect(app.field("share-link")).toHaveValue(/format=no-tap/);
  await app.open("#/bowling/history");
  await expect(page.locator(".night").first()).toContainText("No-tap");
  await app.shows({ games: 2, average: 90 });
  await page.getByLabel("No-tap", { exact: true }).check();
  await app.shows({ average: 300 });
});

test("a name can't reverse the scores beside it", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste(`Al\u202e: ${MIXED}\nأحمد: ${NINES}\nBen: ${FIVES}`);
  await expect(app.status("wins")).toHaveText("Al wins with 167");
  await lists(app, "Al 167 أحمد 90 Ben 150");
  const isNameFirst = (score) => score.querySelector("bdi").getBoundingClientRect().left === score.getBoundingClientRect().left;
  for (const score of await page.locator(".scores > span").all()) expect(await score.evaluate(isNameFirst)).toBe(true);
});

test("totals, an absence, the date and a note are entered from the card, and changed from the history", async ({ app, page }) => {
  const choose = (name, label) => page.getByRole("combobox", { name }).selectOption({ label });
  await app.open("#/bowling");
  await app.paste("Ana:\nBen:");
  await app.click("details");
  await choose("Ana", "Total only");
  await choose("Ben", "Absent");
  await app.field("entered-total").fill("301");
  await app.click("confirm");
  await expect(app.alert).toContainText("300");
  await app.field("entered-total").fill("81");
  await app.field("new-date").fill("2026-03-14");
  await app.field("note").fill("Lanes <5> & 6");
  await app.click("confirm");
  await app.shows({ total: [81, 120], state: ["finished", "absent"], winner: "Ana", date: "2026-03-14" });

  await lists(app, "Ana 81 Ben (absent)");
  await expect(page.locator(".night")).toContainText(/March 14, 2026.*Lanes <5> & 6/);
  await app.click("details");
  await choose("Ben", "Total only");
  await page.getByLabel("Total of Ben").fill("99");
  await app.field("new-date").fill("2026-03-15");
  await app.click("confirm");
  await app.shows({ games: 2, pins: 180 });
  await app.open("#/bowling");
  await app.shows({ total: [81, 99], winner: "Ben", date: "2026-03-15" });
});

test("two spellings are joined into one person, and that is undone, also after a reload", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste("Ana: = 100", "Anna: = 200");
  await app.open("#/bowling/history");
  await page.locator("[name=bowler]").selectOption("Anna");
  await app.click("rename");
  await app.field("new-name").fill("Ana");
  await expect(app.status("Anna and Ana will be one person")).toBeVisible();
  await app.click("confirm");
  await app.shows({ "games-played": 2, average: 150 });
  await lists(app, "Ana 200", "Ana 100");
  await app.click("undo");
  await lists(app, "Anna 200", "Ana 100");
});

test("the chart of a perfect game stops at 300", async ({ app, page }) => {
  await app.open("#/bowling");
  await app.paste("Ana: = 300", "Ana: = 290");
  await app.open("#/bowling/history");
  const figures = (await page.locator(".chart").first().innerText()).match(/\d+/g).map(Number);
  expect(Math.max(...figures)).toBe(300);
});
