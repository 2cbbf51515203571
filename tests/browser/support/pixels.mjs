// What a picture really shows, by the colours of its pixels.

import { execFileSync } from "node:child_process";

const PAINTS = {
  king: [215, 48, 43],
  crown: [255, 201, 51],
  person: [47, 109, 179],
  white: [253, 252, 247],
  black: [27, 30, 36],
  strip: [227, 182, 113],
};

/** The names of the daylight paints that are on a PDF's first page. */
export function paintsOnPaper(pdf) {
  const pixmap = execFileSync("pdftoppm", ["-l", "1", "-r", "96"], { input: pdf, maxBuffer: 1e8 });
  const [header] = pixmap.toString("latin1", 0, 30).match(/^P6\s\d+ \d+\s255\s/);
  const shows = (paint) => {
    let count = 0;
    for (let at = header.length; at < pixmap.length; at += 3) {
      if (paint.every((part, index) => Math.abs(pixmap[at + index] - part) < 3)) count++;
    }
    return count >= 15;
  };
  return Object.keys(PAINTS).filter((name) => shows(PAINTS[name]));
}

/** The red, green, blue and alpha of each pixel of an element. */
export async function pixelsOf(element) {
  const picture = (await element.screenshot()).toString("base64");
  return element.page().evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return Array.from(canvas.getImageData(0, 0, image.width, image.height).data);
  }, picture);
}

/** A page whose print shows every paint, if it shows the positions. */
export const EVERY_PAINT = {
  html: `<hill-game panels="none" controls="none" position="1 3* 5"></hill-game><stone-game still></stone-game>`,
  names: Object.keys(PAINTS),
};

export const wordsOnPaper = (pdf) => String(execFileSync("pdftotext", ["-", "-"], { input: pdf }));
