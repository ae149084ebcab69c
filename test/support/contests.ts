import { Contest } from '../../src/host/contest.ts';
import { Activity } from '../../src/sim/index.ts';

const STUCK_SECONDS = 10;
/** In cells: staying within the first is no progress, and an enemy within the second means a fight, as do blows within twice that. */
const PROGRESS = 1.5;
const FIGHT = 16;

/** Finds units that have orders and get nowhere, from what an observer sees. Call it once a second. */
function stuckWatch(match) {
  let anchors = new Map();
  return () => {
    const { units, structures } = match.view();
    const { x, y, player } = units;
    const gapTo = (i, rect) =>
      Math.hypot(
        Math.max(rect.x - x[i], x[i] - rect.x - rect.width, 0),
        Math.max(rect.y - y[i], y[i] - rect.y - rect.height, 0),
      );
    const isEnemy = (i, other) => other >= 0 && match.teams[other] !== match.teams[player[i]];
    const isInFight = (i) =>
      player.some((other, j) => isEnemy(i, other) && Math.hypot(x[j] - x[i], y[j] - y[i]) < FIGHT) ||
      units.activity.some(
        (activity, j) => activity === Activity.fighting && Math.hypot(x[j] - x[i], y[j] - y[i]) < 2 * FIGHT,
      ) ||
      structures.some((one) => isEnemy(i, one.player) && gapTo(i, one) < FIGHT);
    const waitsItsTurnToDig = (i) =>
      structures.some((one) => one.id === units.target[i] && one.kind === 'mine' && gapTo(i, one) < 2) &&
      units.carrying[i] === 0 &&
      units.activity.some((activity, j) => activity === Activity.mining && units.target[j] === units.target[i]);
    const placeOf = (i) => ({ id: units.id[i], x: x[i], y: y[i], carrying: units.carrying[i] });
    const hasLeft = (place, by) => {
      const i = units.id.indexOf(place.id);
      return i >= 0 && (Math.hypot(place.x - x[i], place.y - y[i]) > by || place.carrying !== units.carrying[i]);
    };
    const touching = (i) =>
      [...x.keys()].filter(
        (j) => j !== i && Math.hypot(x[j] - x[i], y[j] - y[i]) < units.radius[i] + units.radius[j] + 1,
      );
    const stuck = [];
    const before = anchors;
    anchors = new Map();
    for (let i = 0; i < units.count; i++) {
      if (!units.moving[i] || units.activity[i] > Activity.walking) continue;
      let anchor = before.get(units.id[i]);
      const isExcused = anchor?.seconds > 2 && (isInFight(i) || waitsItsTurnToDig(i));
      // Its queue is moving if one that stood beside it has got well away.
      const isInMovingQueue =
        anchor?.seconds === STUCK_SECONDS - 1 && anchor.neighbours.some((place) => hasLeft(place, 3 * PROGRESS));
      if (!anchor || hasLeft(anchor, PROGRESS) || isExcused || isInMovingQueue) anchor = { ...placeOf(i), seconds: -1 };
      anchors.set(units.id[i], anchor);
      if (++anchor.seconds === 2) anchor.neighbours = touching(i).map(placeOf);
      if (anchor.seconds === STUCK_SECONDS)
        stuck.push(`unit ${units.id[i]} at ${x[i].toFixed(1)},${y[i].toFixed(1)} on tick ${match.tick}`);
    }
    return stuck;
  };
}

/** Plays computer players against each other, each in a team of its own unless `teams` says otherwise. */
export function playOut({
  map,
  levels,
  seed = 1,
  minutes = 30,
  teams = [...levels.keys()],
  temperaments,
  watch = (_contest) => {},
}) {
  const seats = levels.map((ai, player) => ({ ai, team: teams[player] }));
  const contest = Contest.begin({ mode: 'skirmish', map, seats, seed, populationCap: 200 }, { temperaments });
  const { match } = contest;
  const findStuck = stuckWatch(match);
  const stuck = [];
  while (match.winner === undefined && match.tick < minutes * 1200) {
    contest.step();
    if (match.tick % 20 === 0) stuck.push(...findStuck());
    watch(contest);
  }
  return { match, winner: match.winner, minutes: match.tick / 1200, stuck };
}
