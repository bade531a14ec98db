// The page as the tests see it: through the attributes of docs/contract.md, with real clicks and keys.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { test as base, expect } from "@playwright/test";

import { installLateness } from "./late.js";
import { ROOT, serve } from "./server.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const MIXED = "X|7/|9-|X|-8|8/|-6|X|X|X||81";
/** Seat 1 arrives on 66 in round 18, and seat 2 overtakes it, on 67. */
export const OVERTAKEN = "634213266625541241665555334456521644";

export const NINES = `${"9-|".repeat(9)}9-||`;
export const FIVES = `${"5/|".repeat(9)}5/||5`;

/** The link to a card of these lines, with any other parameters. */
export const cardLink = (lines, others = {}) => `#/bowling?${new URLSearchParams({ line: lines.join("\n"), ...others })}`;

export const fixturePath = (name) => join(ROOT, "tests/fixtures", name);
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), "utf8"));

/** Replaces crypto.getRandomValues, so that it gives what `steer` has queued before any real chance. */
export function installSteering() {
  const real = crypto.getRandomValues.bind(crypto);
  window.chance = { queue: [], calls: 0 };
  crypto.getRandomValues = (array) => {
    window.chance.calls += 1;
    if (window.chance.queue.length === 0) return real(array);
    new DataView(array.buffer, array.byteOffset).setUint32(0, window.chance.queue.shift(), true);
    return array;
  };
}

export class Recreo {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.alert = page.getByRole("alert");
    this.main = page.locator("main[data-page]");
  }

  /** Loads the page afresh, as following a link from elsewhere does. */
  async open(fragment) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment);
    await this.main.waitFor();
  }

  /** Takes a `step` to another address, and waits for its page: the old one is still there when the step returns. */
  async leaveBy(step) {
    const left = await this.main.elementHandle();
    await step();
    await left.waitForElementState("hidden");
  }

  /** Goes to an address within the page that is open, which is quicker than loading it afresh. */
  async visit(fragment) {
    await this.leaveBy(() => this.page.evaluate((fragment) => (location.hash = fragment), fragment));
  }

  /** Clicks a link or a button that leads to another page. */
  async follow(control) {
    await this.leaveBy(() => this.press(control));
  }

  async back() {
    await this.leaveBy(() => this.page.goBack());
  }

  async reload() {
    await this.page.reload();
    await this.main.waitFor();
  }

  async newTab(fragment) {
    const tab = new Recreo(await this.page.context().newPage(), this.site);
    await tab.open(fragment);
    return tab;
  }

  field(name) {
    return this.page.locator(`[data-field="${name}"]`);
  }

  action(name, value) {
    return this.page.locator(`[data-action="${name}"]${value === undefined ? "" : `[data-value="${value}"]`}`);
  }

  spot(bet) {
    return this.page.locator(`[data-bet="${bet}"]`);
  }

  link(name, options) {
    return this.page.getByRole("link", { name, ...options });
  }

  tab(label) {
    return this.page.locator(".tabs a", { hasText: label });
  }

  status(text) {
    return this.page.getByRole("status").filter({ hasText: text });
  }

  /** Opens "More" first, if `control` lies behind it. */
  async press(control) {
    if (await control.evaluate((element) => element.matches("details.more:not([open]) *"))) await this.disclose("more");
    await control.click();
  }

  async click(...actions) {
    for (const action of actions) await this.press(this.action(action));
  }

  /** Goes to another page of the same game, by its tab. */
  async goTo(label) {
    await this.follow(this.tab(label));
  }

  /** Opens what a stage keeps behind `name`, "more" or "replay", unless it is open. */
  async disclose(name) {
    const details = this.page.locator(`details.${name}`);
    if ((await details.getAttribute("open")) === null) await details.locator("> summary").click();
  }

  async bowl(...balls) {
    for (const pins of balls) await this.action("ball", pins).click();
  }

  /** Types at the end of the card's text, which edits the card. `fill` selects it all, and so starts another. */
  async append(text) {
    await this.field("line").press("ControlOrMeta+End");
    await this.page.keyboard.insertText(text);
  }

  /** Puts each text in the place of the card's, and leaves the box, which applies it. */
  async paste(...texts) {
    for (const text of texts) {
      await this.field("line").fill(text);
      await this.field("line").blur();
    }
  }

  async unfold(title) {
    await this.page.locator("summary", { hasText: title }).first().click();
  }

  values(name) {
    return this.field(name).evaluateAll((all) => all.map((one) => one.dataset.value).filter((value) => value !== undefined));
  }

  /** Waits for each named field to have this value, or these values in order. */
  async shows(fields) {
    const expected = Object.entries(fields).map(([name, value]) => [name, [value].flat().map(String)]);
    const read = () => Promise.all(expected.map(async ([name]) => [name, await this.values(name)]));
    await expect.poll(read, { intervals: [10, 50, 100], timeout: 10_000 }).toEqual(expected);
  }

  async idle(timeout = 10_000) {
    await expect(this.main).not.toHaveAttribute("aria-busy", "true", { timeout });
  }

  /** Sends a command of the DevTools protocol. */
  async command(name, parameters) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send(name, parameters);
  }

  /** Runs the page's animations at `rate` times their speed. At 0 they stand still. */
  async animateAt(rate) {
    await this.command("Animation.setPlaybackRate", { playbackRate: rate });
  }

  /** Lets the page draw, and run the timers that are due. */
  async drawFrames(count = 2) {
    await this.page.evaluate(async (count) => {
      for (; count > 0; count--) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, count);
  }

  /** Ends whatever is animating, and so takes a move, or a pause before one, on by this many steps. */
  async finishSteps(count) {
    for (; count > 0; count--) {
      await this.page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
      await this.drawFrames();
    }
  }

  /** Makes the next draws among `sides` come out as `results`, counted from 1. */
  async steer(sides, ...results) {
    const words = results.map((result) => Math.floor(((result - 0.5) / sides) * 2 ** 32));
    await this.page.evaluate((words) => window.chance.queue.push(...words), words);
  }

  /** Makes the next spin at `table` end on `pocket`. */
  async steerBall(pocket, table = "house") {
    const zeros = { european: ["0"], american: ["0", "00"] }[table] ?? [];
    const pockets = [...zeros, ...Array.from({ length: zeros.length ? 36 : 12 }, (_, index) => String(index + 1))];
    await this.steer(pockets.length, pockets.indexOf(String(pocket)) + 1);
  }

  async spin(pocket, table) {
    await this.steerBall(pocket, table);
    await this.click("spin");
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The stored series of bowling, in the order in which they came in. */
  async storedSeries() {
    const records = Object.entries(await this.storage()).filter(([key]) => key.startsWith("recreo:series:"));
    return records.map(([, text]) => JSON.parse(text).data).sort((a, b) => a.order - b.order);
  }

  /** The entries of each stored card, as docs/saves.md writes them. */
  async storedEntries() {
    return (await this.storedSeries()).flatMap(({ cards }) => cards.map(({ lines }) => lines.map(([, entry]) => entry)));
  }

  async store(items) {
    await this.page.evaluate((items) => Object.assign(localStorage, items) && undefined, items);
  }

  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return readFileSync(await download.path(), "utf8");
  }

  async upload(content) {
    await this.page.locator("input[type=file]").setInputFiles({ name: "file.csv", mimeType: "text/plain", buffer: Buffer.from(content) });
  }
}

/** Leaves no room in the page's storage, until the key `filler` is removed. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: half as much may fit.
      }
    }
  });

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Console errors and requests to other origins. Any that a test doesn't take out fail it. */
  complaints: async ({ context }, use) => {
    const complaints = [];
    context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || complaints.push(request.url()));
    await use(complaints);
    expect(complaints).toEqual([]);
  },

  app: async ({ context, page, site, complaints }, use) => {
    void complaints;
    await context.addInitScript(installSteering);
    if (process.env.LATE_PAGE) await context.addInitScript(installLateness);
    await use(new Recreo(page, site));
  },

  /** Gives another device, with storage of its own and any options of a browser context. */
  newDevice: async ({ browser, site, complaints }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      context.on("weberror", (error) => complaints.push(error.error().message));
      contexts.push(context);
      return new Recreo(await context.newPage(), site);
    });
    for (const context of contexts) await context.close();
  },
});
