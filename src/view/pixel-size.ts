import type { Size } from './camera.ts';

/** Reports an element's size in CSS and device pixels: at once, and after each resize, page zoom or change of screen. */
export function watchPixelSize(
  element: HTMLElement,
  lifetime: AbortSignal,
  report: (css: Size, device: Size) => void,
): void {
  const measure = (): void => {
    const { width, height } = element.getBoundingClientRect();
    const inDevicePixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
    report({ width, height }, { width: inDevicePixels(width), height: inDevicePixels(height) });
  };
  const watchDensity = (): void => {
    measure();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', watchDensity, { once: true, signal: lifetime });
  };
  watchDensity();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  lifetime.addEventListener('abort', () => observer.disconnect());
}
