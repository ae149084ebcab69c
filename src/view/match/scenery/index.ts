import type Phaser from 'phaser';
import { type Atlas, paintUnitAtlas } from '../../atlas.ts';
import type { Camera } from '../../camera.ts';
import { UnitLayer } from '../../unit-layer.ts';
import type { MatchPicture } from '../picture.ts';

/** Paints the drawings. What it resolves to adds the layers to a scene, above whatever is there. */
export async function loadMatchScenery(): Promise<(scene: Phaser.Scene) => MatchScenery> {
  const units = await paintUnitAtlas();
  return (scene) => new MatchScenery(scene, units);
}

/** Everything of a match that stands on the terrain. It goes with its scene. */
export class MatchScenery {
  private readonly units: UnitLayer;

  constructor(scene: Phaser.Scene, units: Atlas) {
    this.units = new UnitLayer(scene, units);
  }

  draw(picture: MatchPicture, camera: Camera, _elapsedMs: number): void {
    this.units.draw(picture.army, camera);
  }
}
