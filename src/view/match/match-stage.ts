import type { GridMap } from '../../nav/index.ts';
import { settings } from '../settings.ts';
import { type Stage, type StageElements, startStage } from '../stage.ts';
import type { Commander } from './commander.ts';
import type { MatchInput } from './match-input.ts';
import { minimapPicture } from './match-minimap.ts';
import { drawMatchOverlay } from './match-overlay.ts';
import type { MatchPicture } from './picture.ts';
import { loadMatchScenery } from './scenery/index.ts';
import type { Spectator } from './spectator.ts';

/** Somebody in front of a match. One who only watches has no commander. */
export interface Seated {
  spectator: Spectator;
  commander?: Commander;
  input: MatchInput;
}

export async function stageMatch(seated: Seated, elements: StageElements, lifetime: AbortSignal): Promise<void> {
  const { spectator, commander, input } = seated;
  const { camera, game } = spectator;
  const addScenery = await loadMatchScenery();

  const update = (elapsedMs: number): GridMap => {
    spectator.update(elapsedMs);
    commander?.update(elapsedMs);
    return game.map.grid;
  };
  const setUp = (stage: Stage): ((elapsedMs: number) => void) => {
    const scenery = addScenery(stage.scene);
    return (elapsedMs) => {
      const { at, from, box } = stage.pointer;
      const siting = at && commander?.siting(from ?? at, at);
      const hovered = at && !siting && !box ? input.thingAt(at) : undefined;
      const picture: MatchPicture = {
        map: game.map,
        teams: game.teams,
        view: game.view,
        army: game.army,
        tick: game.shownTick,
        trees: game.trees,
        fog: game.fog,
        events: spectator.events,
        selectedStructures: spectator.selection.fixtures,
        hovered: hovered?.id,
        ghosts: [...(commander?.pending.flatMap(({ ghosts }) => ghosts) ?? []), ...(siting?.ghosts ?? [])],
        healthBars: settings.value.healthBars,
      };
      scenery.draw(picture, camera, elapsedMs);
      spectator.sounds.hear(picture, camera);
      drawMatchOverlay(stage, spectator, commander, siting);
      stage.minimap.draw(minimapPicture(spectator), elapsedMs);
      // Over bare ground, only an order in hand changes the cursor.
      const intent = hovered || input.hand === 'aim' ? commander?.intent(hovered) : undefined;
      const isPlain = input.hand === 'empty' && (intent?.type === 'move' || intent?.type === 'follow');
      const cursor = (isPlain ? undefined : intent?.type) ?? (siting ? 'place' : 'select');
      if (elements.world.dataset.cursor !== cursor) elements.world.dataset.cursor = cursor;
    };
  };
  const keyMap = spectator.viewer?.keysOver(input, { V: () => spectator.lookAsNext() }) ?? input;
  startStage({ camera, gestures: input, keyMap, update, setUp }, elements, lifetime);
}
