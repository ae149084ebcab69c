import { TEMPERAMENTS } from '../../src/ai/temperament.ts';
import { BUNDLED_MAPS } from '../../src/host/bundled-maps.ts';
import { Contest } from '../../src/host/contest.ts';
import { Playback } from '../../src/replay/playback.ts';
import { readReplay } from '../../src/replay/read.ts';
import { dice } from '../support/maps.ts';
import { mean, median, printTable, timeOf } from './measure.ts';

const TICKS = 30 * 60 * 20;

/** Four computers that hold their numbers level, so that about 400 units work and fight and nobody wins. */
async function longMatch() {
  const map = await BUNDLED_MAPS.find(({ id }) => id === 'broken-marches').load();
  const seats = [0, 1, 0, 1].map((team) => ({ team, ai: 'normal' }));
  const minutes = () => Math.max(contest.match.tick / 1200, 1);
  const lateness = () => Math.max(minutes() / 10, 1);
  const temperament = {
    ...TEMPERAMENTS.normal,
    armsAt: 60,
    retreatsFrom: 0.8,
    mix: { spearman: 0.45, archer: 0.45, knight: 0.1 },
    get workers() {
      return 34 / lateness();
    },
    get armyAMinute() {
      return 2400 / minutes() / lateness();
    },
  };
  const plan = { mode: 'skirmish', map, seats, seed: 1, populationCap: 500 };
  const contest = Contest.begin(plan, { temperaments: seats.map(() => temperament) });
  // The recorder's share is what its step takes beyond the step of the match inside it.
  const [recorded, bare] = [contest.match, Object.getPrototypeOf(contest.match)];
  const ms = { all: 0, recorded: 0, bare: 0 };
  const { step } = bare;
  bare.step = () => (ms.bare += timeOf(step));
  Object.assign(contest, {
    match: Object.create(recorded, { step: { value: () => (ms.recorded += timeOf(recorded.step)) } }),
  });
  const units = [];
  while (recorded.tick < TICKS) {
    ms.all += timeOf(() => contest.step());
    if (recorded.tick % 1200 === 0) units.push(recorded.view().units.count);
  }
  return { contest, ms, units: median(units) };
}

function timeSaving() {
  const { match } = Contest.begin({ mode: 'battle', armySize: 5000, seed: 1, seats: [{ team: 0 }, { team: 1 }] });
  const { id, player } = match.view().units;
  for (const side of [0, 1])
    match.issue({
      type: 'attack-move',
      player: side,
      units: [...id].filter((_, i) => player[i] === side),
      x: 90,
      y: 160,
    });
  const ticks = Array.from({ length: 300 }, () => timeOf(match.step));
  return { tick: mean(ticks.slice(100)), save: median(Array.from({ length: 7 }, () => timeOf(match.save))) };
}

export async function benchReplay() {
  const { contest, ms, units } = await longMatch();
  const packing = timeOf(() => contest.recorder.text());
  const text = contest.recorder.text();
  const saving = timeOf(() => contest.save());
  let playback = undefined as unknown as Playback;
  const opening = timeOf(() => {
    playback = new Playback(readReplay(text));
    playback.shown.view();
  });
  const indexing = timeOf(() => {
    while (playback.work());
  });
  const roll = dice('seeks');
  const seeks = Array.from({ length: 60 }, () =>
    timeOf(() => {
      playback.seek(roll.whole(0, TICKS));
      while (playback.work());
    }),
  );
  const recording = ms.recorded - ms.bare;
  const large = timeSaving();
  const figures = {
    'units, median': units,
    'units lost': contest.match.history().reduce((sum, tallies) => sum + tallies.at(-1).lost, 0),
    'a tick without recording, ms': (ms.all - recording) / TICKS,
    'what recording adds, %': (100 * recording) / (ms.all - recording),
    'packing the file, outside the ticks, %': (100 * packing) / (ms.all - recording),
    'file, MB': text.length / 1e6,
    'saving it at the end, ms': saving,
    'file to first view, ms': opening,
    'indexing, s': indexing / 1000,
    'checkpoints, MB': playback.checkpointBytes / 1e6,
    'seek, mean ms': mean(seeks),
    'seek, worst ms': Math.max(...seeks),
    'saving 10,000 units, ms': large.save,
    'saving 10,000 units, in their ticks': large.save / large.tick,
  };
  printTable(
    `A 30-minute match of four, ${playback.source}`,
    Object.entries(figures).map(([what, figure]) => ({ what, figure })),
  );
}
