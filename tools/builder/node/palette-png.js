// A PNG with a palette. For flat art it looks the same as full colour, at a third of the size.
import { crc32, deflateSync } from "node:zlib";

const COLOURS = 128;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BITS_INDEXED = [8, 3, 0, 0, 0];

/** @param {Uint8Array} pixels RGBA, multiplied by alpha @param {number} side */
export function palettePng(pixels, side) {
  const colours = new Uint32Array(Uint8Array.from(pixels).buffer);
  const { palette, indexOf } = chosenFor(colours);
  // Each row starts with a zero, for "no filter".
  const rows = Buffer.alloc(side * (side + 1));
  colours.forEach((colour, at) => {
    rows[at + 1 + Math.floor(at / side)] = indexOf(colour);
  });
  const plain = palette.flatMap(([r, g, b, a]) => [r, g, b].map((v) => a && (v * 255) / a));
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.from([...word(side), ...word(side), ...EIGHT_BITS_INDEXED])),
    chunk("PLTE", Buffer.from(plain.map(Math.round))),
    ...(palette.some(([, , , a]) => a < 255)
      ? [chunk("tRNS", Buffer.from(palette.map(([, , , a]) => a)))]
      : []),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Takes, again and again, the colour whose pixels are worst served. @param {Uint32Array} colours */
function chosenFor(colours) {
  /** @type {Map<number, {rgba: number[], count: number, error: number, index: number}>} */
  const uses = new Map();
  for (const colour of colours) {
    const rgba = [...new Uint8Array(Uint32Array.of(colour).buffer)];
    const use = uses.get(colour) ?? { rgba, count: 0, error: 4 * 255 ** 2 + 1, index: 0 };
    use.count++;
    uses.set(colour, use);
  }
  const all = [...uses.values()];
  /** @type {number[][]} */
  const palette = [];
  while (palette.length < Math.min(COLOURS, all.length)) {
    const { rgba } = all.reduce((a, b) => (a.count * a.error >= b.count * b.error ? a : b));
    for (const use of all) {
      const error = rgba.reduce((sum, value, at) => sum + (value - use.rgba[at]) ** 2, 0);
      if (error < use.error) Object.assign(use, { error, index: palette.length });
    }
    palette.push(rgba);
  }
  return { palette, indexOf: (/** @type {number} */ colour) => uses.get(colour)?.index ?? 0 };
}

/** @param {string} type @param {Buffer} content */
function chunk(type, content) {
  const body = Buffer.concat([Buffer.from(type), content]);
  return Buffer.concat([word(content.length), body, word(crc32(body))]);
}

/** @param {number} value */
function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
