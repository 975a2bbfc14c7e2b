// Tells taps, strokes, panning and zooming apart on the map.
import type { ForestMap } from "./map";
import { onClick } from "./page";

const LONGEST_TAP = 8;
const BUTTON_ZOOM = 1.6;

export interface Hand {
  /** Whether one finger paints. Otherwise it pans. */
  isDrawing(): boolean;
  tap(event: PointerEvent): void;
  touch(event: PointerEvent): void;
  drag(event: PointerEvent): void;
  /** A stroke that turns out to be the start of a pinch is not meant. */
  lift(isMeant: boolean): void;
}

/** By the distance, since a trackpad sends many small events where a wheel sends one of about 100. */
function zoomOfWheel({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : 33 * deltaY;
  // A pinch on a trackpad comes as a slow wheel with Ctrl.
  const doublings = -pixels / (ctrlKey ? 100 : 400);
  return 2 ** Math.min(Math.max(doublings, -0.5), 0.5);
}

export function listenTo(map: ForestMap, hand: Hand): void {
  const { canvas, camera } = map;
  const fingers = new Map<number, [number, number]>();
  let travelled = 0;
  let isPainting = false;
  /** A finger that has come down in Draw. It paints only once it moves or lifts, since it may be
   * the first of a pinch. */
  let waiting: PointerEvent | undefined;

  function zoom(factor: number, ...point: [] | [number, number]): void {
    camera.zoom(factor, ...point);
    map.redraw();
  }

  function beginStroke(): void {
    if (!waiting) return;
    isPainting = true;
    hand.touch(waiting);
    waiting = undefined;
  }

  function lift(isMeant: boolean): void {
    waiting = undefined;
    if (isPainting) hand.lift(isMeant);
    isPainting = false;
  }

  canvas.onpointerdown = (event: PointerEvent): void => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, map.pointOf(event));
    lift(false);
    travelled = fingers.size > 1 || event.button !== 0 ? Infinity : 0;
    if (travelled === 0 && hand.isDrawing() && !event.shiftKey) waiting = event;
    if (event.pointerType !== "touch") beginStroke();
  };
  canvas.onpointermove = (event: PointerEvent): void => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const [x, y] = map.pointOf(event);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, [x, y]);
    travelled += Math.hypot(x - from[0], y - from[1]);
    if (travelled > LONGEST_TAP) beginStroke();
    if (isPainting) return hand.drag(event);
    if (travelled <= LONGEST_TAP) return;
    camera.pan((x - from[0]) / fingers.size, (y - from[1]) / fingers.size);
    if (!other) return map.redraw();
    const spread = (a: number, b: number): number =>
      Math.max(1, Math.hypot(a - other[0], b - other[1]));
    zoom(spread(x, y) / spread(...from), (x + other[0]) / 2, (y + other[1]) / 2);
  };
  canvas.onpointerup = canvas.onpointercancel = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    if (event.type === "pointerup" && travelled <= LONGEST_TAP && !hand.isDrawing())
      hand.tap(event);
    if (event.type === "pointerup") beginStroke();
    lift(true);
  };
  canvas.oncontextmenu = (event): void => event.preventDefault();
  canvas.addEventListener(
    "wheel",
    (event): void => {
      event.preventDefault();
      zoom(zoomOfWheel(event), ...map.pointOf(event));
    },
    { passive: false },
  );
  onClick("zoom-in", () => zoom(BUTTON_ZOOM));
  onClick("zoom-out", () => zoom(1 / BUTTON_ZOOM));
}
