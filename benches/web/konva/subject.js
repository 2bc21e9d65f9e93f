// Konva with its performance tips applied: no hit canvas, no automatic redraws, no buffer canvas.
import Konva from "konva";
import { GROUP_SIZE, SCENES, SPRITE_SIZE, STAGE, centerX, centerY, degrees, loadImage } from "../rig/scene.js";

export async function setUp(container, workload) {
  const scene = SCENES[workload];
  const size = { width: container.clientWidth, height: container.clientHeight };
  Konva.autoDrawEnabled = false;
  Konva.pixelRatio = 1;
  const scale = size.width / STAGE.width;
  const layer = new Konva.Layer({ listening: false });
  new Konva.Stage({ container, ...size, scaleX: scale, scaleY: scale }).add(layer);

  const image = await loadImage("sprite");
  const offset = { x: SPRITE_SIZE / 2, y: SPRITE_SIZE / 2 };
  const sprites = Array.from(
    { length: scene.sprites },
    () => new Konva.Image({ image, offset, listening: false, perfectDrawEnabled: false }),
  );
  for (let i = 0; i < scene.sprites; i += GROUP_SIZE) {
    layer.add(new Konva.Group({ listening: false }).add(...sprites.slice(i, i + GROUP_SIZE)));
  }

  return (frame) => {
    sprites.forEach((sprite, i) => sprite.x(centerX(i, frame)).y(centerY(i, frame)).rotation(degrees(i, frame)));
    layer.drawScene();
  };
}
