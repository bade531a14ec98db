// A made-up league of any size, as a history of format 3.
const TEAMS = ["Búhos", "Linces", "Osos Polares", "Zorros", "Los Pumas del Sur", "Cóndores", "Tiburones", "Alley Cats", "Split Happens", "Rey de Pinos", "Huemules", "Gutter Gang"];
const FIRST_NAMES = ["Lucía", "Tomás", "Eva", "Leo", "Olga", "Raúl", "Sara", "Iván", "María José", "Ben", "Chloe", "Andrés", "Noor"];
const LAST_NAMES = ["Soto", "Fernández", "Kim", "O’Neill", "Vidal"];
/** The 10, 7, 5, 6-10, 3-6, 2-4-5, 3-10 and 7-10, with pin 1 as the lowest bit. The first are the commonest. */
const LEAVES = [512, 512, 512, 64, 64, 16, 544, 544, 36, 26, 516, 576];
const FIRST_NIGHT = Date.UTC(2026, 0, 8);
const WEEK = 7 * 24 * 3_600_000;

/** A game's balls as docs/saves.md writes them, with each leave recorded. */
function game(chance, skill) {
  const rack = () => {
    if (chance() < skill / 2) return [10];
    const leave = LEAVES[Math.floor(chance() * LEAVES.length)];
    const pins = [...leave.toString(2)].filter((bit) => bit === "1").length;
    return [`L${leave}`, chance() < skill / pins ** 0.7 ? pins : pins - 1];
  };
  const balls = Array.from({ length: 9 }, rack).flat();
  return [...balls, 7, 2].join(",");
}

/** Each team has four bowlers, and plays three games a night against the next team of a round robin. */
export function league({ teams = 12, nights, teamName = (index) => TEAMS[index], bowlerName = defaultName }) {
  let state = 2026;
  const chance = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const saves = { "recreo:series": "0" };
  for (let order = 0; order < (nights * teams) / 2; order++) {
    const [night, pair] = [Math.floor(order / (teams / 2)), order % (teams / 2)];
    const sides = [pair === 0 ? teams - 1 : (night + pair) % (teams - 1), (night + teams - 1 - pair) % (teams - 1)];
    const bowlers = sides.flatMap((team, side) => [0, 1, 2, 3].map((seat) => team * 4 + seat).map((id) => ({ id, name: bowlerName(id), team: side, handicap: 45 - (id % 7) * 6 })));
    const date = new Date(FIRST_NIGHT + night * WEEK).toISOString().slice(0, 10);
    const line = ({ id }) => [id, game(chance, 0.55 + (id % 7) / 20)];
    const cards = [0, 1, 2].map((index) => ({ id: order * 3 + index, date, lines: bowlers.map(line) }));
    saves[`recreo:series:${order}`] = JSON.stringify({ version: 1, data: { order, teams: sides.map(teamName), bowlers, cards } });
  }
  return saves;
}

function defaultName(index) {
  return `${FIRST_NAMES[index % FIRST_NAMES.length]} ${LAST_NAMES[index % LAST_NAMES.length]}`;
}
