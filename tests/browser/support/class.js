/** Pairs of a name and its content, as Playwright chooses files. */
export const asFiles = (files) => files.map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) }));

/** What a student's program prints for these cases of bowling. It shares no code with the page. */
export function bowlingOutput(cases, { hasBonus = true } = {}) {
  const score = (line) => {
    const pins = [];
    for (const mark of line.replaceAll("|", "")) pins.push({ X: 10, "-": 0, "/": 10 - pins.at(-1) }[mark] ?? Number(mark));
    if (!hasBonus) return pins.reduce((sum, ball) => sum + ball);
    let total = 0;
    for (let frame = 0, ball = 0; frame < 10; frame++, ball += pins[ball] === 10 ? 1 : 2) {
      const two = pins[ball] + pins[ball + 1];
      total += two >= 10 ? two + pins[ball + 2] : two;
    }
    return total;
  };
  return cases.map((line) => `${score(line)}\n`).join("");
}
