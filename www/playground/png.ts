// An SVG file as a PNG, which slides and word processors all take.

/** Pixels for each of the figure's own, so that it stays sharp on a projector and in print. */
const SCALE = 3;

/** Rejects where the host's policy forbids images from blobs. */
export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const [width, height] = [SCALE * image.width, SCALE * image.height];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return await new Promise((resolve, reject) =>
      canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no image")))),
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
