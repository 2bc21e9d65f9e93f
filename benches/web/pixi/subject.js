// PixiJS without its ticker, events, accessibility or garbage collector.
import { Container, WebGLRenderer } from "pixi.js";
import { STAGE } from "../rig/scene.js";
import { setUpChurn } from "./churn.js";
import { setUpBatch, setUpSwarm } from "./swarm.js";
import { setUpWorld } from "./world.js";

const SET_UPS = { "batch-webgl": setUpBatch, "churn-webgl": setUpChurn, "world-webgl": setUpWorld };

export async function setUp(container, workload) {
  const size = { width: container.clientWidth, height: container.clientHeight };
  const renderer = new WebGLRenderer();
  await renderer.init({ ...size, background: "black", antialias: false, skipExtensionImports: true, gcActive: false });
  container.append(renderer.canvas);

  const stage = new Container({ scale: size.width / STAGE.width });
  const update = await (SET_UPS[workload] ?? setUpSwarm)(stage, workload);
  return (frame) => {
    update(frame);
    renderer.render(stage);
  };
}
