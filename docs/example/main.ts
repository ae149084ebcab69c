import { mapFromTiles } from 'marchland/nav';
import { createLoop, createSimulation, type Loop, type Simulation } from 'marchland/sim';
import Phaser from 'phaser';

/** Pixels to a tile. The simulation counts in tiles, which it calls cells. */
const TILE = 20;
const [WIDTH, HEIGHT] = [40, 24];
const [GRASS, WALL] = [0, 1];

class CrowdScene extends Phaser.Scene {
  private layer!: Phaser.Tilemaps.TilemapLayer;
  private sim!: Simulation;
  private loop!: Loop;
  private sprites = new Map<number, Phaser.GameObjects.Image>();

  create(): void {
    this.drawTextures();
    const tilemap = this.make.tilemap({ width: WIDTH, height: HEIGHT, tileWidth: TILE, tileHeight: TILE });
    tilemap.addTilesetImage('tiles');
    this.layer = tilemap.createBlankLayer('ground', 'tiles') as Phaser.Tilemaps.TilemapLayer;
    this.layer.fill(GRASS).fill(WALL, 20, 5, 1, 14).setCollision(WALL);

    const map = mapFromTiles({ width: WIDTH, height: HEIGHT, isWall: (x, y) => this.layer.getTileAt(x, y)?.collides });
    this.sim = createSimulation({ map });
    this.sim.issue({ type: 'spawn', x: 9, y: 12, count: 100, speed: 6 });
    this.loop = createLoop(this.sim);

    this.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      const [x, y] = [pointer.worldX / TILE, pointer.worldY / TILE];
      if (pointer.rightButtonDown()) this.dropWall(Math.floor(x), Math.floor(y));
      else this.sim.issue({ type: 'move', player: 0, units: this.sim.unitIds(0), x, y });
    });
  }

  override update(): void {
    const { units, added, removed } = this.loop.advance(this.game.loop.rawDelta);
    for (const id of added) this.sprites.set(id, this.add.image(0, 0, 'unit'));
    for (const id of removed) {
      this.sprites.get(id)?.destroy();
      this.sprites.delete(id);
    }
    for (let i = 0; i < units.count; i++) {
      const sprite = this.sprites.get(units.id[i]);
      sprite?.setPosition(units.x[i] * TILE, units.y[i] * TILE);
      sprite?.setRotation(Math.atan2(units.facingY[i], units.facingX[i]));
    }
  }

  private dropWall(x: number, y: number): void {
    const height = Math.min(5, HEIGHT - y);
    const result = this.sim.issue({ type: 'block', x, y, width: 1, height });
    if (result.accepted) this.layer.fill(WALL, x, y, 1, height);
    else console.warn(result.reason);
  }

  /** In place of image files. */
  private drawTextures(): void {
    const pen = this.make.graphics();
    pen.fillStyle(0x3d6b3a).fillRect(GRASS * TILE, 0, TILE, TILE);
    pen.fillStyle(0xb8b2a7).fillRect(WALL * TILE, 0, TILE, TILE);
    pen.generateTexture('tiles', 2 * TILE, TILE).clear();
    pen.fillStyle(0xffcc33).fillCircle(8, 8, 7.5);
    pen.fillStyle(0x4a3208).fillTriangle(8, 5, 8, 11, 15, 8);
    pen.generateTexture('unit', 16, 16).destroy();
  }
}

new Phaser.Game({ width: WIDTH * TILE, height: HEIGHT * TILE, scene: CrowdScene, disableContextMenu: true });
