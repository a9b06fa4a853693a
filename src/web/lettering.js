/* Draws the characters that the game's fonts lack, in the browser's own. */
/* eslint-env browser */
const RULER_PX = 512;
let pen;

function take(size, width = 0, height = 0) {
  pen = pen || document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const { canvas } = pen;
  if (canvas.width < width || canvas.height < height) Object.assign(canvas, { width, height });
  pen.font = `900 ${size}px sans-serif`;
  pen.fillStyle = "white";
  return pen;
}

/* For a size of 1. */
export const glyphAdvance = (character) => take(RULER_PX).measureText(String.fromCodePoint(character)).width / RULER_PX;

/* Sets the alphas of `rgba`. Text has one colour, so the dark parts of an emoji become holes. */
export function drawGlyph(character, size, x, y, width, height, rgba) {
  take(size, width, height).clearRect(0, 0, width, height);
  pen.fillText(String.fromCodePoint(character), x, y);
  const { data } = pen.getImageData(0, 0, width, height);
  for (let i = 0; i < data.length; i += 4) {
    const light = Math.max(data[i], data[i + 1], data[i + 2]);
    rgba[i + 3] = data[i + 3] * Math.min(1, (light / 200) ** 2);
  }
}
