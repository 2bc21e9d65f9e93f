// Runs in timed.html.
import { LAST_FRAME } from "./scene.js";

const LAST_WARM_UP_FRAME = 9;

async function setUpSubject(workload) {
  const { setUp } = await import("/subject.js");
  const container = document.querySelector("div");
  const draw = await setUp(container, workload);
  return { draw, canvas: container.querySelector("canvas") };
}

/** The last frame, as a PNG in base 64. */
export async function picture(workload) {
  const { draw, canvas } = await setUpSubject(workload);
  draw(0);
  await new Promise(requestAnimationFrame);
  draw(LAST_FRAME);
  return canvas.toDataURL().split(",")[1];
}

/** A software GPU takes seconds over a million quads. What a draw call costs the page is the same for one. */
function drawOneQuadOfEach(gl) {
  const { drawArrays, drawArraysInstanced } = gl;
  gl.drawArrays = (mode, first) => drawArrays.call(gl, mode, first, 6);
  gl.drawArraysInstanced = (mode, first, count) => drawArraysInstanced.call(gl, mode, first, count, 1);
}

/** The median time of a frame, in milliseconds. */
export async function time(workload) {
  const { draw, canvas } = await setUpSubject(workload);
  const usesWebGl = workload.endsWith("webgl");
  const context = canvas.getContext(usesWebGl ? "webgl2" : "2d");
  if (!context) throw new Error(`the subject's canvas has the wrong kind of context for ${workload}`);
  if (workload === "particles-webgl") drawOneQuadOfEach(context);

  const times = [];
  for (let frame = 0; frame <= LAST_FRAME; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    draw(frame);
    // Canvas 2D only records commands until something is read back.
    if (!usesWebGl) context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
    // Waits for the software GPU, which would otherwise hold up the next frame's calls.
    if (usesWebGl) context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  }
  const warm = times.slice(LAST_WARM_UP_FRAME + 1).sort((a, b) => a - b);
  return warm[warm.length >> 1];
}
