import { base64urlnopad } from '@scure/base';
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import * as v from 'valibot';
import { checkCell, checkPoint } from '../../nav/checks.ts';
import { distanceBetween } from '../../nav/geometry.ts';
import { type Heuristic, MapError, parseMap } from '../../nav/index.ts';
import { HEURISTICS } from '../../nav/search/metric.ts';
import { describeIssue } from '../../sim/commands/schema.ts';
import { parseSkirmishMap, skirmishMapFromJson, skirmishMapToJson } from '../../sim/maps/file.ts';
import { bareMap, type SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import { METHODS } from '../methods.ts';
import { randomQueries } from '../random-queries.ts';
import {
  BOULDER_RADII,
  type LabScene,
  MOST_PANES,
  OVERLAYS,
  STAGES,
  UNIT_RADII,
  USUAL_DISPLAY,
  USUAL_QUESTION,
  wallsOf,
} from './scene.ts';

const FORMAT = 'marchland-lab-scene';
const SCENE_MARK = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
const VERSION = 1;
/** In characters. Browsers take far more, but chat and mail programs cut longer links short. */
const LONGEST_CODE: number = 8000;
/** The furthest apart of this many random pairs is the first query on a map. */
const SAMPLED_PAIRS: number = 40;

const between = ({ least, most }: { least: number; most: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const cell = v.object({ x: v.number(), y: v.number() });
const headerSchema = v.looseObject({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const pane = v.object({ method: v.picklist(METHODS), heuristic: v.picklist(Object.keys(HEURISTICS) as Heuristic[]) });
const fileSchema = v.object({
  version: v.literal(VERSION),
  question: v.object({
    start: cell,
    goal: cell,
    radius: between(UNIT_RADII),
    directions: v.picklist([4, 8]),
    panes: v.pipe(v.array(pane), v.minLength(1), v.maxLength(MOST_PANES)),
  }),
  display: v.object({ stages: v.array(v.picklist(STAGES)), overlay: v.picklist(OVERLAYS) }),
  // Apart from the map, because here a boulder may lie on anything.
  boulders: v.array(v.tuple([v.number(), v.number(), between({ ...BOULDER_RADII, least: Number.MIN_VALUE })])),
  map: v.unknown(),
});

export function formatScene({ map, question, display }: LabScene): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    question,
    display,
    boulders: map.boulders.map(({ x, y, radius }) => [x, y, radius]),
    map: skirmishMapToJson({ ...map, boulders: [] }),
  });
}

function parseScene(read: () => string): LabScene {
  let json: v.InferOutput<typeof headerSchema>;
  try {
    json = v.parse(headerSchema, JSON.parse(read()));
  } catch {
    throw new MapError('the scene is damaged or cut short');
  }
  if (typeof json.version === 'number' && json.version > VERSION)
    throw new MapError(
      `this scene has version ${json.version}, and needs a newer Marchland; this one reads ${VERSION}`,
    );
  const parsed = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!parsed.success) throw new MapError(describeIssue(parsed.issues[0]));
  const { question, display } = parsed.output;
  const boulders = parsed.output.boulders.map(([x, y, radius]) => ({ x, y, radius }));
  const map = { ...skirmishMapFromJson(parsed.output.map), boulders };
  checkCell(question.start, map.grid, 'the start');
  checkCell(question.goal, map.grid, 'the goal');
  for (const boulder of boulders) checkPoint(boulder, map.grid, 'the boulder');
  return { map, question, display };
}

/** Reads a scene, or a map in any format. `name` is for a map that has none. */
export function readScene(text: string, name: string): LabScene {
  const trimmed = text.trim();
  if (!trimmed.startsWith('{')) return sceneOn(bareMap(parseMap(text), name));
  return SCENE_MARK.test(trimmed) ? parseScene(() => trimmed) : sceneOn(parseSkirmishMap(text));
}

/** A first query for any map: from one start to the next, or else a long way across. */
export function sceneOn(source: SkirmishMap): LabScene {
  const map = { ...source, about: '' };
  const [{ from, to }] =
    source.starts.length > 1
      ? [{ from: source.starts[0], to: source.starts[1] }]
      : randomQueries(wallsOf(map), SAMPLED_PAIRS, 'lab').sort(
          (a, b) => distanceBetween(b.from, b.to) - distanceBetween(a.from, a.to),
        );
  return { map, question: { ...USUAL_QUESTION, start: from, goal: to }, display: USUAL_DISPLAY };
}

/** A scene as text for an address, or undefined if that would be too long. */
export function encodeScene(scene: LabScene): string | undefined {
  const code = base64urlnopad.encode(zlibSync(strToU8(formatScene(scene))));
  return code.length <= LONGEST_CODE ? code : undefined;
}

export function decodeScene(code: string): LabScene {
  if (code.length > LONGEST_CODE) throw new MapError(`a link holds at most ${LONGEST_CODE} characters of scene`);
  return parseScene(() => strFromU8(unzlibSync(base64urlnopad.decode(code))));
}
