// A `SpriteGPULayer` whose shader moves the particles, in a game with no sound, input or plugins.
import Phaser from "phaser";
import { STAGE, loadImage, particles } from "../rig/scene.js";

const FLIGHT_SECONDS = 10;

export async function setUp(container) {
  const [width, height] = [container.clientWidth, container.clientHeight];
  const canvas = container.appendChild(document.createElement("canvas"));
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false });
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      ...{ type: Phaser.WEBGL, canvas, context, width, height, banner: false, audio: { noAudio: true } },
      input: { keyboard: false, mouse: false, touch: false, windowEvents: false },
      scene: { plugins: [], create() { resolve(this); } },
    });
  });
  const { game } = scene;
  game.loop.stop();
  scene.cameras.main.setOrigin(0).setZoom(width / STAGE.width);

  scene.textures.addImage("dot", await loadImage("dot"));
  const layer = scene.add.spriteGPULayer("dot", particles.COUNT);
  const flight = () => ({ ease: "Linear", duration: FLIGHT_SECONDS * 1000, yoyo: false });
  const member = { x: flight(), y: flight() };
  for (let i = 0; i < particles.COUNT; i++) {
    const { x, y, radians, speed } = particles.launch(i);
    [member.x.base, member.x.amplitude] = [x, Math.cos(radians) * speed * FLIGHT_SECONDS];
    [member.y.base, member.y.amplitude] = [y, Math.sin(radians) * speed * FLIGHT_SECONDS];
    layer.addMember(member);
  }

  let shown = 0;
  return (frame) => {
    game.step(frame * particles.FRAME_MILLIS, (frame - shown) * particles.FRAME_MILLIS);
    shown = frame;
  };
}
