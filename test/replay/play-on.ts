// Loads the save on standard input, plays so many ticks, and prints the hashes on the way.
import { buffer } from 'node:stream/consumers';
import { Contest } from '../../src/host/contest.ts';
import { readSave } from '../../src/replay/save-file.ts';
import { playTo } from '../support/recordings.ts';

const [ticks, apart] = process.argv.slice(2).map(Number);
const contest = Contest.resume(readSave(new Uint8Array(await buffer(process.stdin))));
const first = contest.match.tick;
for (let tick = first; tick <= first + ticks; tick += apart) console.log(tick, playTo(contest, tick).match.hash());
