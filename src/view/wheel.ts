import type { Point } from '../nav/index.ts';
import type { Settings } from './settings.ts';

const ZOOM_A_WHEEL_PIXEL: number = 0.0018;
/** A pinch on a trackpad arrives as small wheel steps with Ctrl held. */
const ZOOM_A_PINCH_PIXEL: number = 0.01;
const PIXELS_A_LINE: number = 33;
/** In pixels. A notch of a wheel is more, and a swipe begins with less. */
const SMALLEST_NOTCH: number = 50;
/** On a Mac a wheel begins gently too, but always by a multiple of this. */
const MAC_NOTCH: number = 4.000244140625;
/** Events that follow each other this closely come from the same device. */
const GESTURE_GAP_MS: number = 300;

type WheelTurn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'>;

/** Tells a mouse wheel from a trackpad, which browsers report alike. */
export class WheelReader {
  private lastAt: number = -Infinity;
  private isSwipe: boolean = false;

  /** A pan is in CSS pixels, and a zoom is a factor. */
  read(turn: WheelTurn, mode: Settings['wheel']): { pan: Point } | { zoom: number } {
    const unit = turn.deltaMode === 0 ? 1 : PIXELS_A_LINE;
    const [x, y] = [turn.deltaX * unit, turn.deltaY * unit];
    const isSmall = unit === 1 && Math.abs(y) < SMALLEST_NOTCH;
    if (turn.timeStamp - this.lastAt > GESTURE_GAP_MS) this.isSwipe = x !== 0 || (isSmall && y % MAC_NOTCH !== 0);
    this.lastAt = turn.timeStamp;
    if (!turn.ctrlKey && (mode === 'pan' || (mode === 'auto' && this.isSwipe))) return { pan: { x, y } };
    return { zoom: Math.exp(-y * (turn.ctrlKey && isSmall ? ZOOM_A_PINCH_PIXEL : ZOOM_A_WHEEL_PIXEL)) };
  }
}
