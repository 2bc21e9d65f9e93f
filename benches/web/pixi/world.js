// The camera is a render group, so a pan changes one matrix. Groups are culled by their places in the
// grid, which visits none of the others. Making each a render group too is several times slower.
import { Container, Sprite, Texture } from "pixi.js";
import { SPRITE_SIZE, STAGE, loadImage, world } from "../rig/scene.js";

const { SIDE, GROUP_SIDE, SPACING } = world;
const GROUPS_ACROSS = SIDE / GROUP_SIDE;
const GROUP_LENGTH = GROUP_SIDE * SPACING;

export async function setUpWorld(stage) {
  const texture = Texture.from(await loadImage("sprite"));
  const camera = stage.addChild(new Container({ isRenderGroup: true }));
  const groups = Array.from({ length: GROUPS_ACROSS ** 2 }, (_, i) => {
    const [x, y] = [(i % GROUPS_ACROSS) * GROUP_LENGTH, Math.floor(i / GROUPS_ACROSS) * GROUP_LENGTH];
    const group = camera.addChild(new Container({ x, y }));
    for (let j = 0; j < GROUP_SIDE ** 2; j++) {
      group.addChild(new Sprite({ texture, anchor: 0.5, x: (j % GROUP_SIDE) * SPACING, y: Math.floor(j / GROUP_SIDE) * SPACING }));
    }
    group.culled = true;
    return group;
  });
  const movers = Array.from({ length: world.MOVERS }, (_, i) => {
    const { column, row } = world.mover(i);
    const group = groups[Math.floor(row / GROUP_SIDE) * GROUPS_ACROSS + Math.floor(column / GROUP_SIDE)];
    const sprite = group.children[(row % GROUP_SIDE) * GROUP_SIDE + (column % GROUP_SIDE)];
    return { sprite, x: sprite.x };
  });

  /** The first and the last group that a stretch of the world touches. */
  const span = (start, length) =>
    [start - SPRITE_SIZE / 2 + SPACING, start + length + SPRITE_SIZE / 2].map((at) => Math.floor(at / GROUP_LENGTH));
  let [shown, shownSpans] = [[], ""];
  function cull({ x, y }) {
    const [[left, right], [top, bottom]] = [span(x, STAGE.width), span(y, STAGE.height)];
    const spans = `${left} ${right} ${top} ${bottom}`;
    if (spans === shownSpans) return;
    for (const group of shown) group.culled = true;
    [shown, shownSpans] = [[], spans];
    for (let row = top; row <= bottom; row++) shown.push(...groups.slice(row * GROUPS_ACROSS + left, row * GROUPS_ACROSS + right + 1));
    for (const group of shown) group.culled = false;
  }

  return (frame) => {
    const corner = world.camera(frame);
    camera.position.set(-corner.x, -corner.y);
    cull(corner);
    movers.forEach(({ sprite, x }, i) => (sprite.x = x + world.sway(i, frame)));
  };
}
