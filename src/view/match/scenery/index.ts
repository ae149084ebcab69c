import type Phaser from 'phaser';
import type { Camera } from '../../camera.ts';
import { Relation, UnitLayer } from '../../unit-layer.ts';
import type { MatchPicture } from '../picture.ts';
import { AirLayer } from './air-layer.ts';
import { type Atlases, paintAtlases } from './atlases.ts';
import { FogLayer } from './fog-layer.ts';
import { RemainsLayer } from './remains-layer.ts';
import { SignLayer } from './sign-layer.ts';
import { TownLayer } from './town-layer.ts';

/** Paints the drawings. What it resolves to adds the layers to a scene, above its `TerrainLayer`. */
export async function loadMatchScenery(): Promise<(scene: Phaser.Scene) => MatchScenery> {
  const atlases = await paintAtlases();
  return (scene) => new MatchScenery(scene, atlases);
}

/** Everything of a match that stands on the terrain. It goes with its scene. */
class MatchScenery {
  private readonly remains: RemainsLayer;
  private readonly town: TownLayer;
  private readonly fog: FogLayer;
  private readonly units: UnitLayer;
  private readonly air: AirLayer;
  private readonly signs: SignLayer;

  /** From the bottom up. Units are above the fog, because those that are drawn at all are in sight. */
  constructor(scene: Phaser.Scene, atlases: Atlases) {
    this.remains = new RemainsLayer(scene, atlases);
    this.town = new TownLayer(scene, atlases.props);
    this.fog = new FogLayer(scene);
    this.units = new UnitLayer(scene, atlases.units);
    this.air = new AirLayer(scene, atlases.effects);
    this.signs = new SignLayer(scene, atlases);
  }

  draw(picture: MatchPicture, camera: Camera, elapsedMs: number): void {
    const { teams, view, hovered } = picture;
    const relations = teams.map((team, player) => {
      if (player === view.player) return Relation.own;
      return team === teams[view.player] ? Relation.allied : Relation.enemy;
    });
    const tick = Math.max(0, Math.floor(picture.tick));
    this.remains.draw(picture, camera);
    this.town.draw(picture, camera.view, relations);
    this.fog.draw(picture.fog, camera.view, elapsedMs);
    this.units.draw(picture.army, camera, { tick, lag: Math.max(0, view.tick - tick), relations, hovered });
    this.air.draw(picture, camera);
    this.signs.draw(picture, camera);
  }
}
