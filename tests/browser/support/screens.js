// Every page and dialog, in mid-game and at the end, each with the steps that reach it.
import { asFiles } from "./class.js";
import { GUTTER, bowlWith, laneSave, release, spareDays, strikes } from "./lane.js";
import { league } from "./league.js";
import { FIVES, MIXED, OVERTAKEN, cardLink, fixture } from "./recreo.js";
import { fullCard, history, longName, longSitting, longSnakes, otherVersion } from "./saves.js";
import { xlsx } from "./workbook.js";

const FULL_LANE = laneSave(...[12, 12, 12, 10].map((count, index) => ({ name: longName(index), balls: strikes(count) })));
/** The longest names and the largest sums. */
export const CROWDED = { ...history(30), ...otherVersion(), ...FULL_LANE, ...spareDays(9), ...fullCard(), ...longSnakes(50), ...longSitting(110) };

/** Its first match has lost a team, and so doesn't count. */
const LEAGUE = league({ teams: 4, nights: 3, teamName: longName, bowlerName: longName });
LEAGUE["recreo:series:0"] = LEAGUE["recreo:series:0"].replaceAll('"team":1', '"team":0');

const unfoldAll = async (app) => {
  for (const summary of await app.page.locator("summary").all()) {
    if (!(await summary.evaluate((it) => it.matches(".more[open] > *")))) await summary.click();
  }
};
const simulate = async (app) => {
  await app.click("simulate");
  await app.shows({ "sim-runs": 1000 });
  await unfoldAll(app);
};
const TERMS = { team1: longName(7), team2: longName(7), team3: "B", team4: "B", handicap1: 300, handicap3: 27 };
const names = [1, 2].map((seat) => `name${seat}=${longName(seat)}`).join("&");

/** Each is a link and the steps to take there. The screen is checked before the first and after each. */
export const SCREENS = [
  ["#/nowhere?"],
  ["#/settings?", (app) => app.upload("{}"), (app) => app.click("erase")],
  [
    "#/bowling?",
    (app) => app.page.locator('.in-view [data-frame="2"]').click(),
    (app) => app.action("correct").first().click(),
    (app) => app.click("cancel-correction", "bowlers").then(() => app.page.locator("[name=handicap]").check()),
    (app) => app.click("close", "details").then(() => app.page.locator("[name=entry]").first().selectOption({ index: 1 })),
    (app) => app.click("cancel", "share"),
    async (app) => {
      await app.click("close");
      await app.field("line").evaluate((box) => box.setSelectionRange(box.value.indexOf("\n"), box.value.length));
      await app.field("line").press("Delete");
      await app.field("line").blur();
      await app.action("keep-both").waitFor();
    },
    async (app) => {
      await app.click("cancel");
      if (await app.action("entry-mode").isVisible()) await app.click("entry-mode");
      await app.action("pin", 7).click();
      await app.field("line").fill("X|7?");
      await unfoldAll(app);
    },
  ],
  [`#/bowling?line=${longName(1)}:${MIXED}%0AB:X|X|X|X|X|X|X|X|X|9-`, (app) => app.page.locator('.in-view [data-frame="10"]').click()],
  [
    cardLink([`Ana: ${MIXED}`, ...[2, 3, 4, 5].map((index) => `${longName(index)}: ${FIVES}`)], { format: "no-tap", ...TERMS }),
    (app) => app.click("keep", "confirm", "bowlers"),
    (app) => app.action("remove").first().click(),
    (app) => app.click("close", "share"),
    (app) => app.page.locator("[name=subject]").last().check(),
    (app) => app.click("close").then(() => app.press(app.action("example", 300))),
    (app) => app.follow(app.page.locator('.tabs a[href*="history"]')),
  ],
  [
    "#/bowling/lane?",
    (app) => app.idle().then(() => bowlWith(app, { shot: { ...GUTTER, aim: 46 } })),
    (app) => app.click("bowlers").then(() => app.page.locator("[name=computer]").first().selectOption({ index: 1 })),
    (app) => app.click("cancel").then(() => bowlWith(app, { shot: GUTTER })).then(() => unfoldAll(app)),
    (app) => app.click("share"),
  ],
  [
    `#/bowling/lane?against=${longName(6)}:${MIXED}`,
    (app) => app.idle().then(() => release(app, fixture("lane.json").strike)).then(() => app.click("confirm")),
    (app) => app.click("replay"),
  ],
  ["#/bowling/daily?date=2026-03-14", (app) => app.idle().then(() => bowlWith(app, { shot: GUTTER }))],
  ["#/bowling/tv?", unfoldAll],
  ["#/bowling/history?", unfoldAll, (app) => app.click("rename").then(() => app.field("new-name").fill(longName(5)))],
  [
    "#/bowling/import?",
    (app) => app.upload(xlsx({ [longName(1)]: [["Bowler", 1, 2, 3, longName(2)], ["Ana", 81, 72, 90, 150]], B: [["?"]] })).then(() => app.action("answer").first().click()),
    (app) => app.field("text").fill("Date,Score\n20-Nov,150\n8-Jan,160"),
    (app) => app.upload(`Title\nDate,Bowler,Marks,Score\n04/09/2025,${longName(1)},${MIXED},176\n,,,150\n,Ben,X|7?,`).then(() => app.shows({ games: 2 })),
    (app) => app.action("answer").first().click().then(() => app.page.getByRole("checkbox").last().uncheck()),
    (app) => app.click("add").then(() => unfoldAll(app)),
    async (app) => {
      const match = (marks) => `Team,Name,Marks\nA,${longName(1)},${MIXED}\nB,${longName(2)},${marks}`;
      await app.field("text").fill(match(FIVES));
      await app.click("add");
      await app.field("text").fill(`${match(MIXED)}\nB,Cy,${FIVES}`);
      await app.shows({ questions: 1 });
    },
  ],
  [
    "#/bowling/standings?from=2020-01-01",
    (app) => app.store(LEAGUE).then(() => app.reload()).then(() => unfoldAll(app)),
    (app) => app.field("per-game").fill("-1"),
    (app) => app.field("per-game").fill("99.75").then(() => app.click("share")),
    (app) => app.click("close").then(() => app.follow(app.field("team").first())),
    (app) => app.follow(app.page.locator(".match-list h3 a").last()),
    (app) => app.follow(app.page.locator(".way-back a")).then(() => app.follow(app.field("person").first())),
  ],
  ["#/bowling/odds?score=77", unfoldAll],
  ["#/snakes?", (app) => unfoldAll(app).then(() => app.page.locator("[name=chances]").check()), (app) => app.click("new-game")],
  [`#/snakes?rolls=${OVERTAKEN}&${names}`, (app) => app.disclose("replay").then(() => app.click("step-back"))],
  [`#/snakes?dice=choose&board=4:3-12&ending=first&players=4&rolls=63523143162164&${names}`, (app) => app.click("next-miss")],
  ["#/snakes?dice=choose&rolls=35&pending=16&sent=1", (app) => app.action("pick", 6).click().then(() => app.click("confirm")), (app) => app.click("send-turn")],
  ["#/snakes?board=6:3-20,30-4"],
  [
    "#/snakes?start=family",
    (app) => app.disclose("more").then(() => app.page.locator("[name=counts]").first().click()).then(() => app.click("confirm")),
    (app) => app.steer(4, 1).then(() => app.click("roll", "roll")),
  ],
  ["#/snakes/editor?", (app) => app.action("preset").last().click()],
  ["#/snakes/odds?bump=start&runs=1000", simulate],
  ["#/snakes/odds?players=4&runs=1000", simulate],
  ["#/roulette?", (app) => app.click("repeat").then(() => unfoldAll(app)), (app) => app.click("quit")],
  [
    "#/roulette?table=american",
    (app) => app.spot("0-00-2").click().then(() => app.click("confirm")).then(() => app.spin("00", "american")),
    (app) => app.click("repeat").then(() => app.page.locator("[name=nets]").check()).then(() => unfoldAll(app)),
    (app) => app.click("larger", "quit"),
  ],
  ["#/roulette/odds?stake=200&runs=1000", simulate, (app) => app.field("runs").fill("5").then(() => app.page.locator("[name=more-digits]").check()), (app) => app.field("stake").fill("0")],
  ["#/roulette/systems?stake=1000000000&start=5000000000&target=1000000000000&bet=17&spins=20", (app) => app.idle().then(() => unfoldAll(app))],
  [
    "#/roulette/systems?table=american&bet=16-17-18-19-20-21:2,dozen2,00&steps=1000-3-2-6-1-3-2-6-1-3-2-6-1-3-2-6-1-3-2-6&spins=20&max=5000000&lowered=money",
    (app) => app.idle().then(() => app.field("steps").fill("1-x")),
  ],
  ["#/roulette/odds?stake=1000000000&start=5000000000&target=1000000000000&runs=1000", simulate],
  ["#/class?exercise=snakes", (app) => app.click("example").then(() => app.idle()).then(() => unfoldAll(app)), (app) => app.field("cases").fill("5")],
  [
    "#/class?exercise=roulette&cases=10",
    (app) => app.field("file").setInputFiles(asFiles([[`${longName(1).repeat(3)}.txt`, `${"9".repeat(30)} `.repeat(30)], ["b.txt", ""]])).then(() => app.idle()).then(() => unfoldAll(app)),
    (app) => app.click("share"),
  ],
  ["#/class?answers=hidden", (app) => app.field("output").fill("1 ".repeat(20))],
];

export async function tour(app, [link, ...steps], lang, check) {
  await app.open("#/");
  await app.store(CROWDED);
  await app.open(`${link}&lang=${lang}`);
  await check("at first");
  for (const [index, step] of steps.entries()) {
    await step(app);
    await check(`after step ${index + 1}`);
  }
}
