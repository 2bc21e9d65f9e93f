import { Container, DEG_TO_RAD, Particle, ParticleContainer, Sprite, Texture } from "pixi.js";
import { GROUP_SIZE, SCENES, centerX, centerY, degrees, loadImage } from "../rig/scene.js";

/** Ordinary sprites. */
export async function setUpSwarm(stage, workload) {
  const scene = SCENES[workload];
  const texture = Texture.from(await loadImage("sprite"));
  const sprites = [];
  for (let i = 0; i < scene.sprites; i++) {
    if (i % GROUP_SIZE === 0) stage.addChild(new Container());
    sprites.push(stage.children.at(-1).addChild(new Sprite({ texture, anchor: 0.5 })));
    place(i, 0);
  }

  function place(i, frame) {
    sprites[i].position.set(centerX(i, frame), centerY(i, frame));
    sprites[i].rotation = degrees(i, frame) * DEG_TO_RAD;
  }

  return (frame) => {
    for (let i = 0; i < scene.sprites; i += scene.movingEvery) place(i, frame);
  };
}

/** A `ParticleContainer`, which uploads only positions and rotations again. */
export async function setUpBatch(stage, workload) {
  const texture = Texture.from(await loadImage("sprite"));
  const particles = Array.from({ length: SCENES[workload].sprites }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const dynamicProperties = { position: true, rotation: true, vertex: false, uvs: false, color: false };
  stage.addChild(new ParticleContainer({ texture, particles, dynamicProperties })).update();

  return (frame) => {
    for (let i = 0; i < particles.length; i++) {
      const particle = particles[i];
      particle.x = centerX(i, frame);
      particle.y = centerY(i, frame);
      particle.rotation = degrees(i, frame) * DEG_TO_RAD;
    }
  };
}
