import type { FileSource } from '../../host/library/store.ts';
import type { MatchPlan } from '../../host/match-plan.ts';
import type { Point } from '../../nav/index.ts';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';

/** A save to play on from, or a replay or a save to watch. */
export interface FileLaunch {
  action: 'load' | 'watch';
  stage: 'match' | 'sandbox';
  file: FileSource;
  name: string;
  /** Where to look first, if not where the game suggests. */
  focus?: Point;
}

/** A map handed from one tool to another. */
interface MapLaunch {
  action: 'visit';
  stage: 'sandbox' | 'lab' | 'editor';
  map: SkirmishMap;
}

export type MatchLaunch = FileLaunch | { action: 'begin'; stage: 'match'; plan: MatchPlan };

/** What a screen with a stage opens. */
export type Launch = MatchLaunch | MapLaunch;
