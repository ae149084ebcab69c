// npm run tournament -- [pairing ...]. Plays 40 matches of each pairing across all bundled maps, and checks the results.
import { BUNDLED_MAPS } from '../../src/host/bundled-maps.ts';
import { playOut } from '../support/contests.ts';

const MATCHES = Number(process.env.MATCHES ?? 40);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
/** The share that the first level must win. In a mirror, no start may win more than `MOST_FOR_A_START`. */
const LEAST_WINS = { 'hard,easy': 0.9, 'hard,normal': 0.7, 'normal,easy': 0.7 };
const MOST_FOR_A_START = 0.65;
const LEAST_DECIDED = 0.95;

const maps = await Promise.all(BUNDLED_MAPS.map((map) => map.load()));
const pairings =
  process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(LEAST_WINS), 'hard,hard', 'normal,normal'];
for (const pairing of pairings) {
  const [first, second] = pairing.split(',');
  const results = Array.from({ length: MATCHES }, (_, i) => {
    const side = first === second ? 0 : i % 2;
    const mapIndex = (first === second ? i : i >> 1) % maps.length;
    const levels = side === 0 ? [first, second] : [second, first];
    const { winner, minutes, stuck } = playOut({ map: maps[mapIndex], levels, seed: FIRST_SEED + i });
    const name = `--map ${BUNDLED_MAPS[mapIndex].id} --ai ${levels} --seed ${FIRST_SEED + i}`;
    for (const unit of stuck) console.log(`${name}: stuck ${unit}`);
    if (winner === undefined) console.log(`${name}: undecided`);
    return { won: winner === side, lost: winner === 1 - side, minutes, stuck: stuck.length };
  });
  const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
  const minutes = results.map((result) => result.minutes).sort((a, b) => a - b);
  const passes =
    total('stuck') === 0 &&
    total('won') + total('lost') >= LEAST_DECIDED * MATCHES &&
    (first === second
      ? Math.max(total('won'), total('lost')) <= MOST_FOR_A_START * MATCHES
      : total('won') >= (LEAST_WINS[pairing] ?? 0) * MATCHES);
  const lengths = [0, MATCHES >> 1, MATCHES - 1].map((i) => minutes[i].toFixed(1)).join(' / ');
  console.log(
    `${pairing}: ${total('won')} to ${total('lost')} of ${MATCHES}, ${total('stuck')} stuck, minutes ${lengths}: ${passes ? 'ok' : 'FAILED'}`,
  );
  if (!passes) process.exitCode = 1;
}
