/** The bytes of a wasm that was gzipped and then written in base64. */
export async function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated).arrayBuffer();
}
