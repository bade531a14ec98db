// Saves as large as the limits allow, in version 1 of the format where that can hold them.
import { fixture } from "./recreo.js";

const envelope = (data) => JSON.stringify({ version: 1, data });
const MIXED = "10,L67,3,L64,0,10,0,8,L576,2,0,6,10,10,10,8,1";
export const longName = (index) => `${"W".repeat(38)}${String(index).padStart(2, "0")}`;

export function history(games) {
  const card = (_, index) => ({ started: 1_600_000_000_000 + index * 3_600_000, games: [`${MIXED}:${longName(index % 12)}`] });
  return { "recreo:history": envelope(Array.from({ length: games }, card)) };
}

/** A save that was set aside, with other balls for the first card of `history`. */
export function otherVersion() {
  return { "recreo:aside:history:1": history(1)["recreo:history"].replace("10,8,1:", "10,8,2:") };
}

/** A history of format 3 whose series have `length` cards of one bowler. The last card is open, and has one ball. */
export function seriesOf(games, length) {
  const record = (_, order) => {
    const card = (_, index) => ({ id: order * length + index, date: "2026-03-14", lines: [[1, order * length + index === games - 1 ? "1" : MIXED]] });
    const data = { order, bowlers: [{ id: 1, name: longName(order % 12) }], cards: Array.from({ length }, card) };
    return [`recreo:series:${order}`, envelope(data)];
  };
  const current = { open: { stored: { series: games / length - 1, card: games - 1 } }, is_borrowed: false, holder: null };
  const scorekeeper = envelope({ current, draft: null, last_ball: null, displaced: null, steps: { undo: [], redo: [] } });
  return { ...Object.fromEntries(Array.from({ length: games / length }, record)), "recreo:series": "0", "recreo:scorekeeper": scorekeeper };
}

export function fullCard() {
  const bowlers = Array.from({ length: 12 }, (_, index) => ({ name: longName(index), balls: "10,L67,3,S8,1", earlier: [300, 300], skipped: false }));
  const sheet = { started: 1_700_000_000_000, bowlers, unread: [], stale: false, example: false };
  return { "recreo:bowling": envelope({ sheet, typed: null, picked: null, undo: Array(300).fill({ sheet, bowler: 0, balls: "" }), redo: [] }) };
}

/** Every six meets a snake, so the players stay near the start. */
export function longSnakes(rolls) {
  const players = ["circle", "square", "triangle", "star"].map((token, index) => ({ name: longName(index), token, computer: false }));
  const game = { board: "10:6-1,7-2,8-1", ending: "exact", players, draw: true, first: 1, rolls: "6".repeat(rolls), tally: [1, 2, 3, 4, 5] };
  return { "recreo:snakes": envelope(game) };
}

/** Wins its way to the table's limit, and then covers every spot at each spin. */
export function longSitting(spins) {
  const numbers = Array.from({ length: 12 }, (_, index) => index + 1);
  const spots = numbers.flatMap((n) => [n, n % 4 > 0 && `${n}-${n + 1}`, n < 9 && `${n}-${n + 4}`]).filter(Boolean);
  const rise = [1e5, 12e5, 144e5, 1728e5, ...Array(96).fill(1e9)].map((stake) => `7:${stake}>7`);
  const covered = `${spots.map((spot) => `${spot}:34000000`).join(",")}>7`;
  return { "recreo:roulette": envelope({ table: "fair", spins: [...rise, ...Array(spins - 100).fill(covered)], bets: "", undo: [], quit: false }) };
}

/** A version 1 backup with this many games in its history. */
export function backupOf(games) {
  const { data } = fixture("saves/v1/backup.json");
  return envelope({ ...data, history: JSON.parse(history(games)["recreo:history"]).data });
}

export const everything = () => ({ ...history(5000), ...fullCard(), ...longSnakes(9_900), ...longSitting(1_950) });

/** A sitting whose every spin has other stakes on all of `spots`. */
export function variedSitting(table, spins, spots) {
  const spin = (_, index) => `${spots.map((spot) => `${spot}:${1 + (index % 2)}`).join(",")}>${1 + (index % 12)}`;
  const data = { table, spins: Array.from({ length: spins }, spin), bets: "", undo: [], quit: false };
  return { "recreo:roulette": JSON.stringify({ version: 2, data }) };
}
