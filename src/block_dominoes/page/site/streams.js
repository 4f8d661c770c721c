// Reading large things straight to their places. A copy on the way would hold a phone's memory until it is collected.

const BLOCK = 512; // bytes, in a tar file

/** Gives a function that fills an array with the stream's next bytes. */
export function filler(stream) {
  const reader = stream.getReader();
  let chunk = new Uint8Array();
  return async (target) => {
    for (let at = 0; at < target.length;) {
      if (!chunk.length) chunk = (await reader.read()).value;
      const part = chunk.subarray(0, target.length - at);
      target.set(part, at);
      [at, chunk] = [at + part.length, chunk.subarray(part.length)];
    }
    return target;
  };
}

/** The files of a compressed tar archive, each as its name and its bytes. */
export async function filesIn(blob) {
  const fill = filler(blob.stream().pipeThrough(new DecompressionStream("gzip")));
  const [files, block, decoder] = [[], new Uint8Array(BLOCK), new TextDecoder()];
  const field = (start, size) => decoder.decode(block.subarray(start, start + size)).split("\0")[0];
  while ((await fill(block))[0]) {
    const [name, size] = [[field(345, 155), field(0, 100)].filter(Boolean).join("/"), parseInt(field(124, 12), 8)];
    files.push([name, await fill(new Uint8Array(size))]);
    await fill(block.subarray(0, -size & (BLOCK - 1)));
  }
  return files;
}
