import type { FileSource } from '../../host/library/store.ts';
import type { MatchPlan } from '../../host/match-plan.ts';

/** A save to play on from, or a replay or a save to watch. */
export interface FileLaunch {
  action: 'load' | 'watch';
  stage: 'match' | 'sandbox';
  file: FileSource;
  name: string;
}

/** What a screen with a stage opens. */
export type Launch = FileLaunch | { action: 'begin'; stage: 'match'; plan: MatchPlan };
