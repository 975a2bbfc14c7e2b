// How each thing in the forest looks. Every function draws within a square of `size` pixels.

const INKS = [
  "fog",
  "grass",
  "old-grass",
  "tree",
  "old-tree",
  "crown",
  "old-crown",
  "trail",
  "route",
  "ring",
] as const;
export type Inks = Record<(typeof INKS)[number], string>;
type Pen = CanvasRenderingContext2D;

/** As the style sheet has them for the present theme. */
export function readInks(): Inks {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(INKS.map((ink) => [ink, style.getPropertyValue(`--${ink}`)])) as Inks;
}

function disc(pen: Pen, x: number, y: number, radius: number, ink: string): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function line(pen: Pen, ink: string, width: number, ...points: [number, number][]): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}

/** Runs `draw` in a unit square around the point. */
function around(pen: Pen, x: number, y: number, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  draw();
  pen.restore();
}

export function paintCrown(pen: Pen, x: number, y: number, size: number, ink: string): void {
  for (const [across, down] of [
    [-0.17, 0.12],
    [0.17, 0.12],
    [0, -0.15],
  ])
    disc(pen, x + across * size, y + down * size, 0.25 * size, ink);
}

/** From pink when the flower is near to blue when it is far. */
function scentInk(scent: number): string {
  return `hsl(${(290 + 35 * Math.min(scent, 9)) % 360} 85% 72%)`;
}

export function paintScent(pen: Pen, x: number, y: number, size: number, scent: number): void {
  disc(pen, x, y, 0.38 * size, scentInk(scent));
  pen.fillStyle = "#1b2a30";
  pen.font = `600 ${size * (scent > 99 ? 0.36 : 0.5)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(String(scent), x, y + 0.03 * size);
}

/** The band between two distances from the point. */
export function paintRing(
  pen: Pen,
  x: number,
  y: number,
  near: number,
  far: number,
  ink: string,
): void {
  pen.fillStyle = pen.strokeStyle = ink;
  pen.lineWidth = 1.5;
  pen.beginPath();
  for (const radius of [near, far]) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.globalAlpha = 0.2;
  pen.fill("evenodd");
  pen.globalAlpha = 0.7;
  pen.stroke();
  pen.globalAlpha = 1;
}

export function paintArrow(pen: Pen, x: number, y: number, angle: number, ink: string): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.fillStyle = ink;
  pen.fill(new Path2D("M12 0 L-9 -11 L-4 0 L-9 11 Z"));
  pen.restore();
}

export function paintFlower(pen: Pen, x: number, y: number, size: number): void {
  around(pen, x, y, size, (): void => {
    disc(pen, 0, 0, 0.46, "#fffc");
    for (let petal = 0; petal < 5; petal++) {
      const angle = (2 * Math.PI * petal) / 5;
      disc(pen, 0.23 * Math.sin(angle), -0.23 * Math.cos(angle), 0.17, "#db2796");
    }
    disc(pen, 0, 0, 0.13, "#ffe066");
  });
}

export interface Pose {
  /** -1 to the left, 1 to the right. */
  facing: number;
  /** Of his legs, from -1 to 1. */
  stride: number;
  hasFainted: boolean;
  hasFound: boolean;
}

export function paintBotanist(
  pen: Pen,
  x: number,
  y: number,
  size: number,
  { facing, stride, hasFainted, hasFound }: Pose,
): void {
  around(pen, x, y, size * 1.15, (): void => {
    const hand = hasFound ? -0.22 : 0.17;
    if (hasFainted) pen.rotate(Math.PI / 2);
    else pen.translate(hasFound ? -0.42 : 0, -0.08);
    pen.scale(facing, 1);
    for (const side of [-1, 1]) {
      line(pen, "#3b3328", 0.11, [0.06 * side, 0.2], [0.08 * side + 0.1 * stride * side, 0.44]);
      line(pen, "#f0c29a", 0.08, [0.13 * side, 0], [0.27 * side, hand - 0.06 * stride * side]);
    }
    line(pen, "#d4481c", 0.28, [0, 0.04], [0, 0.14]);
    disc(pen, 0, -0.19, 0.15, "#f6d2b0");
    for (const eye of [-0.02, 0.08]) disc(pen, eye, -0.17, hasFainted ? 0.012 : 0.023, "#2b1d12");
    line(pen, "#7a5416", 0.1, [-0.24, -0.28], [0.24, -0.28]);
    line(pen, "#f2cd7a", 0.16, [-0.06, -0.35], [0.06, -0.35]);
    line(pen, "#f2cd7a", 0.06, [-0.24, -0.28], [0.24, -0.28]);
  });
}
