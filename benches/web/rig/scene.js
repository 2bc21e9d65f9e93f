// The web's share of ../../scene, for peers written in JavaScript.

export const STAGE = { width: 1280, height: 720 };
export const SPRITE_SIZE = 32;
export const GROUP_SIZE = 100;
export const LAST_FRAME = 60;

export const SCENES = {
  "swarm-webgl": { sprites: 100_000, movingEvery: 1 },
  "calm-webgl": { sprites: 100_000, movingEvery: 100 },
  "batch-webgl": { sprites: 100_000, movingEvery: 1 },
  "swarm-canvas": { sprites: 10_000, movingEvery: 1 },
};

const tri = (value, peak) => peak - Math.abs((value % (2 * peak)) - peak);

export const centerX = (sprite, frame) => tri(53 * sprite + 2 * frame, STAGE.width - SPRITE_SIZE) + SPRITE_SIZE / 2;
export const centerY = (sprite, frame) => tri(37 * sprite + frame, STAGE.height - SPRITE_SIZE) + SPRITE_SIZE / 2;
export const degrees = (sprite, frame) => (18 * sprite + 3 * frame) % 360;

export const DIGIT_SIZE = { width: 10, height: 16 };

export const churn = {
  PLACES: 30_000,
  GROUPS: 300,
  LABELS: 100,
  TINTED_EVERY: 30,
  replaced: (group, frame) => group * GROUP_SIZE + ((37 * frame + group) % GROUP_SIZE),
  centerX: (place, frame) => centerX(place, 101 * frame),
  centerY: (place, frame) => centerY(place, 101 * frame),
  tint: (frame) => [0xff8080, 0x80ff80, 0x8080ff, 0xffff80][frame % 4],
  labelCorner: (label) => ({ x: 40 + 125 * (label % 10), y: 28 + 72 * Math.floor(label / 10) }),
  labelNumber: (label, frame) => ((97 * label + 13 * frame) * (frame + 1)) % 10_000,
};

export const world = {
  SIDE: 500,
  GROUP_SIDE: 10,
  SPACING: 30,
  MOVERS: 100,
  camera: (frame) => ({ x: 7000 + 3 * frame, y: 7000 + 2 * frame }),
  mover: (index) => ({ column: 242 + 3 * (index % 10), row: 238 + 2 * Math.floor(index / 10) }),
  sway: (index, frame) => tri(index + frame, 16),
};

function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export const particles = {
  COUNT: 1_000_000,
  FRAME_MILLIS: 16,
  launch(index) {
    let state = scramble(scramble(1) ^ index);
    const random = () => ((state = scramble((state + 0x9e3779b9) | 0)) >>> 8) / 2 ** 24;
    const [, across, down, , , direction, speed] = [random(), random(), random(), random(), random(), random(), random()];
    return { x: across * STAGE.width, y: down * STAGE.height, radians: (direction - 0.5) * 2 * Math.PI, speed: 20 + 100 * speed };
  },
};

export async function loadImage(name) {
  const image = new Image();
  image.src = `${name}.png`;
  await image.decode();
  return image;
}
