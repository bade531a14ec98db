// Files as people keep them: on the card, on the import page, and out again as CSV.
import { FIVES, MIXED, NINES, cardLink, expect, fixture, test } from "../support/recreo.js";

const FILES = fixture("files.json");
const SEASON = "Date,Bowler,Game 1,Game 2,Game 3\n2025-09-04,Ana,157,143,142\n2025-09-04,Ben,120,120,99";

const MATCH = "Date,Team,Bowler,Game 1,Game 2,Game 3\n2025-09-04,Owls,Ana,157,143,142\n,Foxes,Ben,120,0,99";

const openWith = async (app, text, lang = "en") => {
  await app.open(`#/bowling/import?lang=${lang}`);
  await app.field("text").fill(text);
};
const toHistory = (app) => app.follow(app.page.locator('.tabs a[href*="history"]'));
const historyCsv = (app) => app.download(app.page.locator(".panel", { has: app.page.locator(".history-list") }).locator("[data-action=csv]"));
const rowsOf = (csv) => csv.replace("\ufeff", "").trimEnd().split("\r\n");

test("the card reads every reference file", async ({ app }) => {
  await app.open("#/bowling?lang=en");
  for (const { text, totals, unread = 0, notice } of FILES.cards) {
    await app.upload(text);
    await app.idle();
    await app.shows({ total: totals });
    await expect(app.alert.locator("p")).toHaveCount(unread);
    await expect(app.status(`it scores ${notice ?? ""}`)).toHaveCount(notice ? 1 : 0);
  }
});

test("the import page counts every reference file", async ({ app }) => {
  await app.open("#/bowling/import");
  for (const { text, games, pins, unread, mismatched } of FILES.imports) {
    await app.field("text").fill(text);
    await app.shows({ games, pins, unread, mismatched });
  }
  expect(await app.storedSeries()).toEqual([]);
});

test("a season is added without the rows left out, once, and gives averages and handicaps", async ({ app }) => {
  await openWith(app, SEASON);
  await app.page.getByRole("checkbox", { name: /Ben.*99/ }).uncheck();
  await app.action("add").dblclick();
  await expect(app.status("5 games were added")).toBeVisible();
  await expect(app.action("add")).toHaveAttribute("aria-disabled", "true");
  await app.follow(app.link("See the history"));
  await app.reload();
  await app.shows({ games: 5, average: 147, "games-played": 3, "strike-rate": [] });
  await expect(app.page.locator(".night")).toHaveText([/September 4, 2025.*Ben 120.*Ben 120/, /Ana 157.*Ana 143.*Ana 142/]);
  await expect(app.page.locator(".series-result")).toHaveCount(0);

  await openWith(app, SEASON);
  await expect(app.status("5 games are in the history already")).toBeVisible();
  await expect(app.action("add")).toHaveText("Add 1 game to the history");

  await app.open("#/bowling");
  await app.field("line").fill(`Ana: ${NINES}`);
  await app.click("bowlers");
  await app.page.locator("[name=handicap]").check();
  await app.shows({ "with-handicap": 90 + 47 });
});

test("a row stays left out while the lines above it are mended", async ({ app }) => {
  await openWith(app, "Ana: 15?\nBen: 160\nCleo: 170");
  await app.page.getByRole("checkbox", { name: /Ben/ }).uncheck();
  for (const key of ["ControlOrMeta+Home", "End", "Backspace", "0"]) await app.field("text").press(key);
  await app.shows({ games: 3 });
  await expect(app.page.getByRole("checkbox", { checked: false })).toHaveAccessibleName(/Ben/);
});

test("an import can be undone, and its text outlasts a look at the history", async ({ app }) => {
  await openWith(app, SEASON);
  await app.click("add", "undo");
  await toHistory(app);
  await app.shows({ games: 0 });
  await app.goTo("Import");
  await expect(app.action("add")).toHaveText("Add 6 games to the history");
});

test("an import can be undone from the history after a reload, until the next one", async ({ app }) => {
  for (const text of ["Cleo: 200", SEASON]) {
    await openWith(app, text);
    await app.click("add");
  }
  await toHistory(app);
  await app.reload();
  await app.click("undo-import", "confirm");
  await app.shows({ games: 1, pins: 200 });
  await expect(app.action("undo-import")).toHaveCount(0);
});

test("an undated score that the history has can be taken once more, or given another date", async ({ app }) => {
  await openWith(app, "Ana: 150");
  await app.click("add");
  await app.page.getByRole("checkbox", { name: /In the history/ }).check();
  await app.action("add").dblclick();
  await expect(app.action("add")).toHaveAttribute("aria-disabled", "true");
  await app.field("date").fill("2025-12-24");
  await app.shows({ "game-date": "2025-12-24" });
  await app.click("add");
  await toHistory(app);
  await app.shows({ games: 3 });
});

test("a list goes back to its first page when its content changes", async ({ app }) => {
  const games = (name) => `${name}: ${MIXED} = 1\n?\n`.repeat(70);
  await openWith(app, games("Ana"));
  await expect(app.action("next-page")).toHaveCount(3);
  for (const next of await app.action("next-page").all()) await next.click();
  await app.page.getByRole("checkbox").first().uncheck();
  await expect(app.page.locator(".pager span", { hasText: "2 of" })).toHaveCount(3);
  await app.field("text").fill(`\n${games("Ben")}`);
  await expect(app.page.locator(".pager span", { hasText: "1 of" })).toHaveCount(3);
});

test("dates that could be either way are asked about, and nameless games can be given a bowler", async ({ app }) => {
  await openWith(app, "Fecha;Puntaje\n04/09/2025;150\n11/09/2025;160");
  await expect(app.action("add")).toHaveAttribute("aria-disabled", "true");
  await app.page.getByRole("button", { name: "September 4, 2025" }).click();
  await app.field("bowler").fill("Zoe");
  await app.click("add");
  await toHistory(app);
  await expect(app.page.locator(".night")).toHaveText([/September 11, 2025.*Zoe 160/, /September 4, 2025.*Zoe 150/]);
});

for (const [lang, locale, timezoneId] of [["en", "en-US", "Pacific/Auckland"], ["es", "es-CL", "America/Santiago"]]) {
  test.describe(() => {
    test.use({ locale, timezoneId });
    test(`the history's CSV in ${lang} adds nothing to it, and gives an empty one the same games`, async ({ app }) => {
      await app.open(cardLink([`a;=1+1: -8|${MIXED.slice(2)}`, `Pérez, "Ace": ${FIVES}`, "7-10: X|7"], { lang, team1: "Owls", handicap2: 27 }));
      await app.click("keep");
      await app.open(cardLink(["9|9|81"], { lang, format: "no-tap" }));
      await app.click("keep", "confirm");
      await app.open(`#/bowling/lane?lang=${lang}`);
      await app.idle();
      await app.click("throw");
      await app.idle();
      await openWith(app, MATCH, lang);
      await app.click("add");
      await toHistory(app);
      const csv = await historyCsv(app);
      expect(rowsOf(csv)).toHaveLength(12);

      await app.open(`#/bowling/import?lang=${lang}`);
      await app.upload(csv);
      await app.shows({ games: 10, unread: 0, mismatched: 0, questions: 0 });
      await expect(app.action("add")).toHaveAttribute("aria-disabled", "true");

      await app.page.evaluate(() => localStorage.clear());
      await app.open(`#/bowling/import?lang=${lang === "en" ? "es" : "en"}`);
      await app.upload(csv);
      await app.click("add");
      await app.open(`#/bowling/history?lang=${lang}`);
      expect(await historyCsv(app)).toBe(csv);
      await expect(app.page.locator(".series-result")).toHaveText(/Owls.*442/);
    });
  });
}

test("a teacher's sixty lines go from the card to the import page, which shows the wrong totals", async ({ app }) => {
  const lines = Array.from({ length: 60 }, (_, index) => `Student ${index + 1}: ${MIXED} = ${index % 4 ? 167 : 157}`);
  await app.open("#/bowling?lang=en");
  await app.field("line").fill([...lines, "Late: 56|X"].join("\n"));
  await app.follow(app.action("import"));
  await app.shows({ games: 60, pins: 60 * 167, mismatched: 15, unread: 1 });
  const wrong = app.page.locator(".wrong-totals tbody tr");
  await expect(wrong).toHaveCount(15);
  await expect(wrong.last().locator("td")).toHaveText(["57", "Student 57", "157", "167", "−10"]);
  const rows = rowsOf(await app.download(app.action("csv")));
  expect([...rows.slice(0, 3), rows.at(-1)]).toEqual([
    "Line,Date,Bowler,Marks,Score,Written total,Check",
    `1,,Student 1,${MIXED},167,157,Wrong`,
    `2,,Student 2,${MIXED},167,167,Right`,
    '61,,,,,,"Line 61, frame 1: Too many pins, as only 5 pins stand."',
  ]);
});

test("the card offers the import page for games of several dates, and for a file that is too long for it", async ({ app }) => {
  await app.open("#/bowling?lang=en");
  await app.field("line").fill("Date,Bowler,Score\n2026-03-14,Ana,147\n2026-03-21,Ana,150");
  await expect(app.alert).toContainText("date");
  await app.follow(app.action("import"));
  await app.shows({ games: 2, pins: 297 });

  await app.open("#/bowling");
  await app.upload(`Ana: ${MIXED}\n`.repeat(1000));
  await app.follow(app.action("import"));
  await app.shows({ games: 1000, pins: 167_000 });
});

test("5,000 games are listed a page at a time and fill the history, and more are refused", async ({ app }) => {
  const games = (count) => `Ana: ${MIXED}\n`.repeat(count);
  await app.open("#/bowling/import?lang=en");
  await app.upload(games(5001));
  await expect(app.alert).toContainText("5,000 games");
  await expect(app.action("add")).toHaveAttribute("aria-disabled", "true");

  await app.upload(games(5000));
  await app.shows({ games: 5000 });
  await app.upload("?".repeat(1_000_001));
  await expect(app.alert).toContainText("1,000,000 characters");
  await app.shows({ games: 5000 });
  await app.click("next-page");
  await expect(app.page.locator(".import-list li")).toHaveCount(30);
  await expect(app.page.locator(".import-list li").first()).toContainText("Line 31");

  await app.click("add");
  const full = await app.storage();
  await app.upload("Ben: 150");
  await app.shows({ games: 1 });
  await app.click("add");
  await expect(app.alert).toContainText("The history holds up to 5,000 games");
  expect(await app.storage()).toEqual(full);
});

test("a long paste joins the text out of sight, and can then be edited", async ({ app }) => {
  await openWith(app, "Date,Bowler,Score\n");
  await app.page.keyboard.insertText(`${"2026-03-14,Ana,90\n".repeat(2000)}2026-03-14,Ana,15`);
  await app.shows({ games: 2001, pins: 2000 * 90 + 15 });
  await expect(app.field("text")).toHaveValue("");
  await app.click("show-text");
  await app.field("text").press("ControlOrMeta+End");
  await app.page.keyboard.press("7");
  await app.shows({ games: 2001, pins: 2000 * 90 + 157 });
  await app.idle();
});

test.describe("where the comma is the decimal point", () => {
  test.use({ locale: "de-DE" });
  test("CSV has semicolons and decimal commas, whatever the page's language, until the user chooses commas", async ({ app }) => {
    await openWith(app, `Ana: ${FIVES}\nBen: 1/|${NINES.slice(3)}`);
    await app.click("add");
    await toHistory(app);
    const [headings, ...bowlers] = rowsOf(await app.download(app.action("csv").nth(1)));
    expect(headings).toBe("Bowler;Games;Average;Best game;Strikes;Spares;First ball");
    expect(bowlers).toEqual(["Ana;1;150;150;0;1;5", "Ben;1;100;100;0;0,1;8,2"]);

    await app.page.locator("[name=csv-separator]").last().selectOption("with commas");
    await app.reload();
    expect(rowsOf(await app.download(app.action("csv").nth(1))).at(-1)).toBe("Ben,1,100,100,0,0.1,8.2");
  });
});
