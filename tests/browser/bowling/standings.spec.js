// A league's standings: its figures, its dates and points, its pages, and the ways out.
import { readFileSync } from "node:fs";

import { league } from "../support/league.js";
import { PHONE, cardLink, expect, fixture, test } from "../support/recreo.js";
import { longName } from "../support/saves.js";

const { season, standings: [WHOLE, PART] } = fixture("tables.json");
const STANDINGS = "#/bowling/standings";
const PART_LINK = `${STANDINGS}?from=${PART.from}&to=${PART.to}&per-game=${PART.per_game}&per-series=${PART.per_series}`;

const figuresOf = ({ teams, people }) => ({
  team: teams.map((it) => it.team),
  points: teams.map((it) => it.points),
  "team-pins": teams.map((it) => it.pins),
  person: people.map((it) => it.person),
  average: people.map((it) => it.average),
  "high-game": people.map((it) => it.high_game),
  "high-series": people.map((it) => it.high_series),
});

async function importText(app, text) {
  await app.open("#/bowling/import");
  await app.field("text").fill(text);
  await app.click("add");
  await app.follow(app.link("See the standings"));
}

async function keep(app, lines, parameters) {
  await app.open(cardLink(lines, parameters));
  await app.click("keep");
}

const link = (app, name) => app.link(name, { exact: true }).first();
const rows = (table) => table.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ").trim()));

test("with no matches, the page says how to get some", async ({ app, page }) => {
  await app.open(STANDINGS);
  await expect(page.getByText("tick “Play in teams”")).toBeVisible();
  await app.follow(link(app, "Import a season"));
  await expect(app.field("text")).toBeVisible();
  await keep(app, ["Ana: = 150"]);
  await app.open(STANDINGS);
  await app.shows({ team: [], person: "Ana", average: 150, "high-series": "" });
  await expect(page.getByRole("heading", { name: "No matches yet" })).toBeVisible();
});

test("the reference season gives its figures, and a link's terms are remembered", async ({ app, page }) => {
  await importText(app, season.text);
  // Each team plays four matches for four points.
  await app.shows({ ...figuresOf(WHOLE), "points-lost": [3, 9, 10, 10] });
  const stored = await app.storedSeries();
  await app.open(PART_LINK);
  await app.shows(figuresOf(PART));
  await app.open(`${STANDINGS}?lang=es`);
  await app.shows(figuresOf(PART));
  await expect(app.status("Quedan fuera 4 encuentros")).toBeVisible();
  await app.open(`${STANDINGS}?per-game=1&lang=en`);
  await app.shows(figuresOf(WHOLE));
  await expect(page.getByRole("heading", { name: "In the lead: Osos, with 13 points" })).toBeVisible();
  expect(await app.storedSeries()).toEqual(stored);
});

test("so it does with one night entered on the scorekeeper", async ({ app, page }) => {
  const lines = season.text.split("\n");
  await importText(app, lines.filter((line) => !line.startsWith("2026-01-15")).join("\n"));
  const night = lines.filter((line) => line.startsWith("2026-01-15")).map((line) => line.split(","));
  await page.clock.setFixedTime(new Date(2026, 0, 15, 20));
  for (const bowlers of [night.slice(0, 4), night.slice(4)]) {
    await app.open("#/bowling");
    await app.paste(bowlers.map((row) => `${row[3]}:`).join("\n"));
    await app.click("bowlers");
    for (const name of ["teams", "handicap"]) await page.locator(`[name=${name}]`).check();
    await app.field("percent").fill("100");
    for (const team of [0, 1]) await app.field("team-name").nth(team).fill(bowlers[2 * team][2]);
    for (const [place, row] of bowlers.entries()) await app.field("average").nth(place).fill(String(200 - row[4]));
    await app.click("close");
    for (const game of [0, 1, 2]) {
      await app.click("details");
      for (const [place, row] of bowlers.entries()) {
        await page.locator("[name=entry]").nth(place).selectOption({ index: 1 });
        await app.field("entered-total").nth(place).fill(row[5 + game]);
      }
      await app.click("confirm");
      await app.shows({ total: bowlers.map((row) => row[5 + game]) });
      // After the last game too, as people do.
      await app.click("next-game");
    }
  }
  await app.follow(link(app, "Standings"));
  await app.shows(figuresOf(WHOLE));
  await app.open(PART_LINK);
  await app.shows(figuresOf(PART));
});

test("a sheet that comes again with a score mended asks, and then corrects its match", async ({ app, page }) => {
  await importText(app, season.text.replace("Lucía,27,136", "Lucía,27,236"));
  await app.goTo("Import");
  await app.field("text").fill(season.text);
  await app.shows({ questions: 1 });
  await expect(page.locator(".differences tbody tr > *")).toHaveText(["Game 1 January 8, 2026", "Lucía 236", "Lucía 136"]);
  await expect(app.action("add")).toHaveAttribute("aria-disabled", "true");
  for (const [answer, label] of [["Both", "Add 12 games to the history"], ["The history", "Add to the history"], ["This text", "Correct 1 match"]]) {
    await app.action("answer").filter({ hasText: answer }).click();
    await expect(app.action("add")).toHaveText(label);
  }
  await app.action("add").dblclick();
  await expect(app.status("1 match was corrected.")).toBeVisible();
  await app.follow(app.link("See the standings"));
  await app.shows(figuresOf(WHOLE));

  await app.open("#/bowling/history");
  await app.click("undo-import", "confirm");
  await app.shows({ games: 96, pins: season.text.split("\n").slice(1).flatMap((row) => row.split(",").slice(5)).reduce((sum, score) => sum + Number(score), 100) });
});

test("a night with an absent bowler and a tied game is as worked out by hand", async ({ app, page }) => {
  // Bea counts 150 - 10 + 20. With the other handicaps, the games are 320-320, 340-305 and 300-345.
  const game = (ana, cy, di) => [`Ana: = ${ana}`, "Bea: absent", `Cy: = ${cy}`, `Di: = ${di}`];
  const terms = { team1: "Owls", team2: "Owls", team3: "Foxes", team4: "Foxes", average2: 150, handicap1: 10, handicap2: 20, handicap3: 5 };
  await keep(app, game(130, 200, 140), { ...terms, date: "2026-03-14", game1: game(150, 160, 155).join("\n"), game2: game(170, 150, 150).join("\n") });
  await app.open(STANDINGS);
  await app.shows({ team: ["Foxes", "Owls"], points: [2.5, 1.5], "team-pins": [970, 960], person: ["Cy", "Ana", "Di"], average: [170, 150, 148] });
  await app.follow(link(app, "March 14, 2026"));
  await expect(page.getByRole("heading", { name: "Owls vs. Foxes" })).toBeVisible();
  expect(await rows(page.getByRole("table"))).toEqual([
    "Owls 320 Tied 340 Won 300 960 1.5",
    "Ana +10 150 170 130 450",
    "Bea +20 140† 140† 140† 420†",
    "Foxes 320 Tied 305 345 Won 970 Won 2.5",
    "Cy +5 160 150 200 510",
    "Di 155 150 140 445",
  ]);
  await app.follow(app.action("reopen"));
  await app.shows({ "team-total": [320, 320] });
});

test("the form changes the tables and the link, and refuses by name", async ({ app, page }) => {
  await importText(app, season.text);
  await app.unfold("Dates and points");
  for (const [field, text] of [["from", PART.from], ["to", PART.to], ["per-game", "2"]]) await app.field(field).fill(text);
  await app.shows(figuresOf(PART));
  expect(new URL(page.url()).hash).toBe(PART_LINK);
  for (const [field, bad, words, good] of [
    ["per-game", "-1", /^Points a game: It must be a number from 0 to 100/, "2"],
    ["per-series", "two", /^Points a series:/, "1"],
    ["from", "2026-02-01", /wrong order: “From” is 2026-02-01/, PART.from],
  ]) {
    await app.field(field).fill(bad);
    await expect(app.alert).toHaveText(words);
    expect(new URL(page.url()).hash).toBe(PART_LINK);
    await app.field(field).fill(good);
    await expect(app.alert).toHaveCount(0);
  }
  await app.click("all-dates");
  await expect(app.field("from")).toHaveValue("");
  await app.field("per-game").fill("");
  await app.field("per-game").pressSequentially("0,25");
  await app.field("per-series").fill("0.25");
  await app.reload();
  await app.shows({ points: WHOLE.teams.map((it) => it.points / 4) });

  for (const bad of ["per-game=-1", "per-series=many", "to=2026-01-01&from=2026-02-01"]) {
    await app.open(`${STANDINGS}?${bad}`);
    await expect(app.alert).toContainText(bad.split("&")[0]);
    await app.shows({ points: WHOLE.teams.map((it) => it.points / 4) });
  }
});

test("each team says how it moved, and a team or a night opens its matches", async ({ app, page }) => {
  await importText(app, "Date,Team,Name,Score\n2026-01-08,Owls,Ana,150\n,Bats,Bo,140\n2026-01-15,Elks,Cy,100\n,Bats,Bo,160");
  expect(await rows(page.getByRole("table").first())).toEqual([
    "1▲1 Up 1 since the night before Bats 2 2 300",
    "2▼1 Down 1 since the night before Owls 2 0 150",
    "3new First played on the last night Elks 0 2 100",
  ]);
  await app.follow(link(app, "Bats"));
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["January 15, 2026", "January 8, 2026"]);
  await app.follow(link(app, "January 8, 2026"));
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Owls vs. Bats"]);
  await app.follow(link(app, "Next night"));
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Elks vs. Bats"]);
  await app.follow(link(app, "All the standings"));
  await app.shows({ team: ["Bats", "Owls", "Elks"] });
});

test("level teams and people are in alphabetical order, accents and all", async ({ app }) => {
  await importText(app, "Team,Name,Score\nZorros,Zoe,150\nÁguilas,Ángel,150");
  await app.shows({ team: ["Águilas", "Zorros"], points: [1, 1], person: ["Ángel", "Zoe"] });
});

test("what doesn't count is listed, and a misspelled team is joined from there", async ({ app, page }) => {
  await keep(app, ["Ana: = 100", "Bo: = 100", "Cy: = 150"], { team1: "Owls", team2: "Owsl", team3: "Bats", date: "2026-01-08" });
  await keep(app, ["Ana: = 120"], { team1: "owls", date: "2026-01-15" });
  await keep(app, ["Ana: X", "Cy: 9-"], { team1: "Owls", team2: "Bats", date: "2026-01-22" });
  await app.open(STANDINGS);
  await app.unfold("3 series don’t count");
  await expect(page.locator(".left-out li")).toContainText(["Game 1 is not decided", "only one team", "It has 3 teams"]);
  await app.follow(link(app, "Owsl"));
  await app.click("rename");
  await app.field("new-name").fill("Owls");
  await expect(app.status("Owsl and Owls will be one team")).toBeVisible();
  await app.click("confirm");
  await app.shows({ points: 2, "team-pins": 200 });
  await app.reload();
  await app.click("rename");
  await app.field("new-name").fill("bats");
  await expect(app.status("They have played each other")).toBeVisible();
  await app.click("cancel", "undo");
  await expect(page.getByRole("heading", { name: "Owsl" })).toBeVisible();
  await expect(page.getByText("This team has no match that counts")).toBeVisible();
});

test("the standings follow a game that ends in another tab", async ({ app }) => {
  await keep(app, ["Ana: = 100", `Bo: ${"9-|".repeat(9)}9`], { team1: "Owls", team2: "Bats" });
  const other = await app.newTab(STANDINGS);
  await other.shows({ team: [] });
  await app.bowl(0);
  await other.shows({ team: ["Owls", "Bats"], "team-pins": [100, 90] });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a person's page has their leaves as pins, and the racks that each rate rests on", async ({ app, page }) => {
    await app.open("#/bowling");
    await app.paste("Ana:");
    await app.click("entry-mode");
    // The 10 is made once in three, the 5 once in one, and the 7-10 never.
    for (const standing of [[10], [10], [10], [], [10], [10], [7, 10], [7], [5], []]) {
      for (const pin of standing) await app.action("pin", pin).tap();
      await app.click("enter-leave");
    }
    await app.append(`|${"9-|".repeat(5)}`);
    await app.open(STANDINGS);
    await app.leaveBy(() => app.field("person").tap());
    await app.shows({ "single-pin-rate": 0.5, "spare-rate": 0.2 });
    await expect(page.locator(".leaves li")).toHaveText([/^10\s*10\s*33.3% made\s*1 of 3 racks$/, /7-10 Split\s*0% made\s*0 of 1 rack$/, /100% made\s*1 of 1 rack$/]);
    await expect(page.locator(".leaves li").nth(1).locator("svg text")).toHaveText(["7", "10"]);
    for (const words of ["2 of 4 racks", "2 of 10 racks", "Practise the 10: it was missed in 2 of 3 racks", "rest on the 5 racks"]) await expect(page.getByText(words)).toBeVisible();
  });
});

test("names stay text in the page, the picture and the CSV", async ({ app, page }) => {
  const [formula, markup] = ["=1+1", "<b>&\"x\"</b>"];
  await keep(app, ["@Ana: = 150", "Bo: = 150"], { team1: formula, team2: markup, handicap2: 0, date: "2026-03-14" });
  await app.open(`${STANDINGS}?per-game=0.5`);
  await expect(app.field("team")).toHaveText([markup, formula]);
  expect((await app.download(app.action("csv"))).split("\r\n")).toEqual([
    "\ufeffPlace,Team,Bowler,Place the night before,Points won,Points lost,Games,Pins,Average,High game,High series",
    '1,"<b>&""x""</b>",,,0.75,0.75,,150,,,',
    "2,'=1+1,,,0.75,0.75,,150,,,",
    "1,'=1+1,'@Ana,,,,1,150,150,150,",
    '2,"<b>&""x""</b>",Bo,,,,1,150,150,150,',
    "",
  ]);
  await app.click("share");
  await expect(page.locator(".picture svg text").filter({ hasText: markup })).toHaveCount(3);
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("picture")]);
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["standings-2026-03-14.png", "PNG", 1080]);
});

for (const [what, names] of Object.entries({ "usual names": {}, "the longest names": { teamName: longName, bowlerName: longName } })) {
  test(`twelve teams of four with ${what} print on one page, and fit their picture`, async ({ app, page }) => {
    await keep(app, ["Ana: X"], { team1: "Owls", date: "2026-01-15" });
    await app.store(league({ nights: 3, ...names }));
    await app.open(`${STANDINGS}?lang=es&from=2026-01-15`);
    await expect(app.field("person")).toHaveCount(48);
    for (const summary of await page.locator("summary").all()) await summary.click();
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A4", landscape: true }, { format: "Letter", landscape: true }]) {
      const pdf = await page.pdf({ ...paper, margin: { top: "15mm", bottom: "15mm", left: "10mm", right: "10mm" } });
      expect.soft(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, JSON.stringify(paper)).toBe(1);
    }
    await app.click("share");
    const overlaps = await page.locator(".picture svg text").evaluateAll((all) => {
      const boxes = all.map((text) => text.getBoundingClientRect());
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
      return all.filter((_, index) => boxes.slice(0, index).some((box) => meet(box, boxes[index]))).map((text) => text.textContent);
    });
    expect(overlaps).toEqual([]);
  });
}
