import { generateTiledNavMesh } from '@recast-navigation/generators';
import { Crowd, init, NavMeshQuery } from 'recast-navigation';
import { timeOf } from './measure.ts';

const TURNS_AVOIDANCE_SEPARATION = 1 | 2 | 4;

/** A floor of one quad for each run of open cells. */
function floorOf(map) {
  const positions = [];
  const indices = [];
  for (let y = 0; y < map.height; y++) {
    for (const run of map.blocked
      .subarray(y * map.width, (y + 1) * map.width)
      .join('')
      .matchAll(/0+/g)) {
      const [left, right, first] = [run.index, run.index + run[0].length, positions.length / 3];
      positions.push(left, 0, y, left, 0, y + 1, right, 0, y + 1, right, 0, y);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return [positions, indices];
}

/** The time of each tick of DetourCrowd, with its default avoidance and separation on, for the same units and goals. */
export async function timeDetour({ map, units, orders }, ticks) {
  await init();
  const config = {
    cs: 0.5,
    ch: 0.5,
    tileSize: 128,
    walkableRadius: 1,
    walkableHeight: 3,
    walkableClimb: 1,
    bounds: [
      [0, -1, 0],
      [map.width, 3, map.height],
    ],
  };
  const { success, navMesh, error } = generateTiledNavMesh(...floorOf(map), config);
  if (!success) throw new Error(error);
  const query = new NavMeshQuery(navMesh);
  const crowd = new Crowd(navMesh, { maxAgents: units.length, maxAgentRadius: 0.4 });
  const onMesh = ({ x, y }) => query.findClosestPoint({ x, y: 0.5, z: y }).point;
  const agents = units.map((unit) =>
    crowd.addAgent(onMesh(unit), {
      radius: 0.4,
      height: 1,
      maxSpeed: 4,
      separationWeight: 1,
      updateFlags: TURNS_AVOIDANCE_SEPARATION,
    }),
  );
  for (const { members, ...goal } of orders) for (const i of members) agents[i].requestMoveTarget(onMesh(goal));
  const times = Array.from({ length: ticks }, () => timeOf(() => crowd.update(1 / 20)));
  const walking =
    agents.filter((agent) => Math.hypot(agent.velocity().x, agent.velocity().z) > 0.5).length / agents.length;
  crowd.destroy();
  navMesh.destroy();
  return { times, walking };
}
