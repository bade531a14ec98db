import { expect } from "./recreo.js";

/** Checks each named field against this value, or these values in order, to one part in 10⁹. */
export async function showsExactly(app, fields) {
  for (const [name, expected] of Object.entries(fields)) {
    const shown = await app.values(name);
    expect(shown).toHaveLength([expected].flat().length);
    [expected].flat().forEach((value, index) => expect(Math.abs(shown[index] - value), name).toBeLessThanOrEqual(value * 1e-9));
  }
}
