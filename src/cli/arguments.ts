import { InvalidArgumentError } from 'commander';
import { DIFFICULTIES, type Difficulty } from '../ai/temperament.ts';
import { METHODS, type Method } from '../host/methods.ts';
import type { Cell } from '../nav/index.ts';
import { MOST_PLAYERS } from '../sim/maps/skirmish-map.ts';

const MOST_QUERIES: number = 1_000_000;
const LAST_PORT: number = 65_535;

export function parseCell(text: string): Cell {
  const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (x === undefined) throw new InvalidArgumentError('A cell is two whole numbers counted from 0, such as 3,14.');
  return { x: Number(x), y: Number(y) };
}

export function parseRadius(text: string): number {
  const radius = Number(text);
  if (text.trim() === '' || !Number.isFinite(radius) || radius < 0) {
    throw new InvalidArgumentError('A radius is a number of at least 0, such as 0.9.');
  }
  return radius;
}

export function parseCount(text: string): number {
  const count = Number(text);
  if (!Number.isInteger(count) || count < 1 || count > MOST_QUERIES) {
    throw new InvalidArgumentError(`A count is a whole number from 1 to ${MOST_QUERIES}.`);
  }
  return count;
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > LAST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number from 1 to ${LAST_PORT}, or 0 for any free one.`);
  }
  return Number(text);
}

export function parseAlgorithms(text: string): Method[] {
  const names = text.split(',').map((name) => name.trim() as Method);
  if (!names.every((name) => METHODS.includes(name))) {
    throw new InvalidArgumentError(`Allowed choices are ${METHODS.join(', ')}.`);
  }
  return [...new Set(names)];
}

export function parseDifficulties(text: string): Difficulty[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase() as Difficulty);
  if (names.length < 2 || names.length > MOST_PLAYERS || !names.every((name) => DIFFICULTIES.includes(name))) {
    throw new InvalidArgumentError(`Name 2 to ${MOST_PLAYERS} of ${DIFFICULTIES.join(', ')}, such as easy,hard.`);
  }
  return names;
}

export function parseTeams(text: string): number[] {
  const teams = text.split(',').map((team) => Number(team.trim() || Number.NaN));
  if (!teams.every((team) => Number.isInteger(team) && team >= 0 && team < MOST_PLAYERS)) {
    throw new InvalidArgumentError(`A team is a number from 0 to ${MOST_PLAYERS - 1}, such as in 0,1,0,1.`);
  }
  return teams;
}

/** The reverse of `parseCell`. */
export function formatCell({ x, y }: Cell): string {
  return `${x},${y}`;
}
