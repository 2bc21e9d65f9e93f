// Sprites come from a pool, and labels are `BitmapText` in a render group of their own.
import { BitmapFont, BitmapText, Cache, Container, Sprite, Texture } from "pixi.js";
import { DIGIT_SIZE, GROUP_SIZE, churn, loadImage } from "../rig/scene.js";

async function installDigits() {
  const { width, height } = DIGIT_SIZE;
  const glyph = (digit) => ({ page: 0, x: digit * width, y: 0, width, height, xOffset: 0, yOffset: 0, xAdvance: width });
  const chars = Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [digit, glyph(digit)]));
  const data = { pages: [{ id: 0 }], chars, fontSize: height, lineHeight: height, baseLineOffset: 0, fontFamily: "digits" };
  Cache.set("digits-bitmap", new BitmapFont({ data, textures: [Texture.from(await loadImage("digits"))] }));
}

export async function setUpChurn(stage) {
  const texture = Texture.from(await loadImage("sprite"));
  const groups = Array.from({ length: churn.GROUPS }, () => stage.addChild(new Container()));
  const [sprites, pool] = [[], []];
  function make(place, frame) {
    const sprite = pool.pop() ?? new Sprite({ texture, anchor: 0.5 });
    sprite.position.set(churn.centerX(place, frame), churn.centerY(place, frame));
    sprite.tint = 0xffffff;
    sprites[place] = groups[Math.floor(place / GROUP_SIZE)].addChild(sprite);
  }
  for (let place = 0; place < churn.PLACES; place++) make(place, 0);

  await installDigits();
  const hud = stage.addChild(new Container({ isRenderGroup: true }));
  const style = { fontFamily: "digits", fontSize: DIGIT_SIZE.height };
  const labels = Array.from({ length: churn.LABELS }, (_, i) => hud.addChild(new BitmapText({ style, ...churn.labelCorner(i) })));

  let shown = 0;
  return (frame) => {
    while (shown < frame) {
      shown++;
      for (let group = 0; group < churn.GROUPS; group++) {
        const place = churn.replaced(group, shown);
        pool.push(groups[group].removeChild(sprites[place]));
        make(place, shown);
      }
      const tint = churn.tint(shown);
      for (let place = shown % churn.TINTED_EVERY; place < churn.PLACES; place += churn.TINTED_EVERY) sprites[place].tint = tint;
    }
    labels.forEach((label, i) => (label.text = churn.labelNumber(i, frame)));
  };
}
