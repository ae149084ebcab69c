import { clamp } from '../nav/geometry.ts';
import type { Point, Rect } from '../nav/index.ts';

export interface Size {
  width: number;
  height: number;
}

/** The terrain texture holds at most this many cells a side, so any map fits any GPU. */
export const TERRAIN_WINDOW: number = 1024;
/** How much of a longer side may be in view. The rest of the window is slack for panning. */
const MAX_VIEW_CELLS: number = 704;
const MAX_SCALE: number = 72;
/** In CSS pixels. */
const USUAL_HEIGHT: number = 900;
const OPENING_SCALE: number = 17;
/** Leaves room for the bars above and below the map. */
const FIT_SHARE: number = 0.8;
/** How far past the map's edge the view may go, as a share of the view, so that no corner hides under a panel. */
const OVERSCROLL: number = 0.3;
const OPENING_OVERSCROLL: number = 0.06;

/** What part of the map is in view. Screen points are CSS pixels from a pane's corner; world points are cells. */
export class Camera {
  /** The world point in the middle of the view. */
  x: number = 0;
  y: number = 0;
  /** CSS pixels a cell. */
  scale: number = OPENING_SCALE;
  /** Of one pane. */
  viewport: Size = { width: 1, height: 1 };
  /** The whole stage, and where in it each pane has its corner. All panes show the same part of the map. */
  stage: Size = { width: 1, height: 1 };
  panes: Point[] = [{ x: 0, y: 0 }];
  /** In CSS pixels. */
  captionHeight: number = 0;
  private readonly fitShare: number;
  private map: Size = { width: 1, height: 1 };

  /** Zoomed right out, the map takes `fitShare` of the view. */
  constructor(fitShare: number = FIT_SHARE) {
    this.fitShare = fitShare;
  }

  /** In cells, not whole ones. */
  get view(): Rect {
    const width = this.viewport.width / this.scale;
    const height = this.viewport.height / this.scale;
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  /** How much larger than usual things are drawn, so that a large screen shows about as much as a small one. */
  get magnification(): number {
    return Math.max(1, this.viewport.height / USUAL_HEIGHT);
  }

  open({ width, height }: Size, focus: Point, scale: number = OPENING_SCALE): void {
    this.map = { width, height };
    this.scale = this.allowedScale(scale * this.magnification);
    this.lookAt(focus);
    this.keepInside(OPENING_OVERSCROLL);
  }

  showWholeMap(): void {
    this.scale = this.allowedScale(0);
    this.lookAt({ x: this.map.width / 2, y: this.map.height / 2 });
  }

  /** Up to four panes, two to a row, each below its caption. */
  resize({ width, height }: Size, paneCount: number = this.panes.length): void {
    const plainScale = this.scale / this.magnification;
    this.stage = { width: Math.max(1, width), height: Math.max(1, height) };
    const [across, down] = [this.stage.width / Math.min(paneCount, 2), this.stage.height / Math.ceil(paneCount / 2)];
    this.viewport = { width: across, height: Math.max(1, down - this.captionHeight) };
    this.panes = Array.from({ length: paneCount }, (_, i) => ({
      x: (i % 2) * across,
      y: (i >> 1) * down + this.captionHeight,
    }));
    this.scale = this.allowedScale(plainScale * this.magnification);
    this.keepInside(OVERSCROLL);
  }

  get showsWholeMap(): boolean {
    return this.scale <= this.allowedScale(0);
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.x + (x - this.viewport.width / 2) / this.scale,
      y: this.y + (y - this.viewport.height / 2) / this.scale,
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.x) * this.scale + this.viewport.width / 2,
      y: (y - this.y) * this.scale + this.viewport.height / 2,
    };
  }

  lookAt({ x, y }: Point): void {
    this.x = x;
    this.y = y;
    this.keepInside(OVERSCROLL);
  }

  panBy(pixelsX: number, pixelsY: number): void {
    this.lookAt({ x: this.x + pixelsX / this.scale, y: this.y + pixelsY / this.scale });
  }

  /** Keeps the world point under `anchor` where it is on the screen. */
  zoomAt(anchor: Point, factor: number): void {
    const before = this.toWorld(anchor);
    this.scale = this.allowedScale(this.scale * factor);
    const after = this.toWorld(anchor);
    this.lookAt({ x: this.x + before.x - after.x, y: this.y + before.y - after.y });
  }

  private allowedScale(scale: number): number {
    const { viewport, map } = this;
    const lowest = Math.max(
      this.fitShare * Math.min(viewport.width / map.width, viewport.height / map.height),
      map.width > TERRAIN_WINDOW ? viewport.width / MAX_VIEW_CELLS : 0,
      map.height > TERRAIN_WINDOW ? viewport.height / MAX_VIEW_CELLS : 0,
    );
    return Math.min(Math.max(scale, lowest), MAX_SCALE * this.magnification);
  }

  private keepInside(overscroll: number): void {
    const { view, map } = this;
    const limit = (centre: number, seen: number, side: number): number => {
      // The first bound takes over while zooming right out, and draws the map to the middle.
      const slack = Math.max(0, Math.min(side - seen * this.fitShare, (side - seen) / 2 + seen * overscroll));
      return clamp(centre, side / 2 - slack, side / 2 + slack);
    };
    this.x = limit(this.x, view.width, map.width);
    this.y = limit(this.y, view.height, map.height);
  }
}
