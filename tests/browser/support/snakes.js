export async function againstComputer(app) {
  await app.click("new-game");
  await app.page.getByLabel("Computer").nth(1).check();
  await app.page.getByLabel("Draw who starts").uncheck();
  await app.click("confirm");
}

export async function namePlayers(app, ...names) {
  await app.click("new-game");
  for (const [seat, name] of names.entries()) await app.field("name").nth(seat).fill(name);
  await app.click("confirm");
}

export const savedMatch = async (app) => JSON.parse((await app.storage())["recreo:snakes"] ?? "{}").data;

export async function sharedLink(app) {
  await app.click("share");
  const { hash } = new URL(await app.field("share-link").inputValue());
  await app.click("close");
  return hash;
}

/** Presses "Send my turn", wherever it is, and gives the link. */
export async function sentLink(app) {
  if (!(await app.action("send-turn").isVisible())) await app.disclose("more");
  await app.click("send-turn");
  const { hash } = new URL(await app.field("share-link").inputValue());
  await app.click("close");
  return hash;
}

export async function typeRolls(app, text) {
  await app.disclose("more");
  if (!(await app.field("rolls").isVisible())) await app.unfold("Use a real die");
  await app.field("rolls").fill(text);
  await app.field("rolls").press("Enter");
}

/** Ticks an option behind "More". */
export async function tick(app, label) {
  await app.disclose("more");
  await app.page.getByLabel(label).first().check();
}

export const printedPages = async (page, options) => (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;
