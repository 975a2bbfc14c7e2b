// Where arrows at the edge of the view point to the scent's ring, while little of it is in sight.
import type { Camera } from "./camera";
import type { Scene } from "./entries";

const DIRECTIONS = 8;
const SAMPLES_EACH = 90;
const LEAST_SHARE_IN_VIEW = 0.5;
/** From the edge of the view to an arrow's middle, in CSS pixels. */
const INSET = 16;

type Point = [x: number, y: number];

export interface Arrow {
  x: number;
  y: number;
  angle: number;
}

/** Points on the map along the ring's inner line. The flower is beyond that line, so there are some. */
function sampleRing(scene: Scene, camera: Camera, direction: number): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < SAMPLES_EACH; i++) {
    const angle = (2 * Math.PI * (direction - 0.5 + i / SAMPLES_EACH)) / DIRECTIONS;
    const row = scene.row + 0.5 + scene.scentNear * Math.sin(angle);
    const col = scene.col + 0.5 + scene.scentNear * Math.cos(angle);
    if (row >= 0 && row <= scene.rows && col >= 0 && col <= scene.cols)
      points.push(camera.pointOf(row, col));
  }
  return points;
}

function arrowTowards([x, y]: Point, { width, height }: Camera): Arrow {
  const edgeX = Math.min(Math.max(x, INSET), width - INSET);
  const edgeY = Math.min(Math.max(y, INSET), height - INSET);
  return { x: edgeX, y: edgeY, angle: Math.atan2(y - edgeY, x - edgeX) };
}

/** One for each direction in which the ring is out of sight, so they tell nothing that it does not. */
export function arrowsToRing(scene: Scene, camera: Camera): Arrow[] {
  const isHidden = ([x, y]: Point): boolean =>
    x < -1 || x > camera.width + 1 || y < -1 || y > camera.height + 1;
  const arcs = Array.from({ length: DIRECTIONS }, (_, way) => sampleRing(scene, camera, way));
  const hiddenArcs = arcs.map((arc) => arc.filter(isHidden)).filter((arc) => arc.length > 0);
  const shareInView = 1 - hiddenArcs.flat().length / arcs.flat().length;
  if (shareInView >= LEAST_SHARE_IN_VIEW) return [];
  return hiddenArcs.map((arc) => arrowTowards(arc[Math.floor(arc.length / 2)], camera));
}
