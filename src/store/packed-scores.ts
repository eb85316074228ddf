// Scores in the fewest bytes that give them back exactly. Each byte of all the numbers stands together, so that
// gzip finds the ones that hardly vary. Typed arrays are little-endian wherever Node runs the action.

const TYPES = { u8: Uint8Array, u16: Uint16Array, u32: Uint32Array, f32: Float32Array, f64: Float64Array };
const MOST_DECIMALS = 9;

export interface Packed {
  type: keyof typeof TYPES;
  /** The numbers are the scores times ten to this power. */
  decimals: number;
  bytes: string;
}

function narrowest(scores: Float64Array): Omit<Packed, 'bytes'> {
  let [decimals, scale, most] = [0, 1, 0];
  for (let at = 0; at < scores.length && decimals <= MOST_DECIMALS; at++) {
    const score = scores[at];
    while (decimals <= MOST_DECIMALS && !(score >= 0 && Math.round(score * scale) / scale === score))
      scale = 10 ** ++decimals;
    most = Math.max(most, score);
  }
  const bits = ([8, 16, 32] as const).find((size) => decimals <= MOST_DECIMALS && most * scale < 2 ** size - 1);
  if (bits) return { type: `u${bits}`, decimals };
  for (let at = 0; at < scores.length; at++)
    if (Math.fround(scores[at]) !== scores[at]) return { type: 'f64', decimals: 0 };
  return { type: 'f32', decimals: 0 };
}

/** Reads `from` as rows of `width` bytes, and writes it column after column, or back. */
function transposed(from: Uint8Array, width: number, back: boolean): Uint8Array<ArrayBuffer> {
  const [to, rows] = [new Uint8Array(from.length), from.length / width];
  for (let byte = 0; byte < width; byte++) {
    if (back) for (let row = 0; row < rows; row++) to[row * width + byte] = from[byte * rows + row];
    else for (let row = 0; row < rows; row++) to[byte * rows + row] = from[row * width + byte];
  }
  return to;
}

export function packScores(scores: Float64Array): Packed {
  const { type, decimals } = narrowest(scores);
  const scale = 10 ** decimals;
  const numbers = new TYPES[type](scores.length);
  numbers.set(type.startsWith('u') ? scores.map((score) => Math.round(score * scale)) : scores);
  const bytes = transposed(new Uint8Array(numbers.buffer), numbers.BYTES_PER_ELEMENT, false);
  return { type, decimals, bytes: Buffer.from(bytes.buffer).toString('base64') };
}

export function unpackScores({ type, decimals, bytes }: Packed, mayBeEmpty = false): Float64Array {
  const { buffer } = transposed(Buffer.from(bytes, 'base64'), TYPES[type].BYTES_PER_ELEMENT, true);
  const [scores, scale] = [new Float64Array(new TYPES[type](buffer)), 10 ** decimals];
  for (let at = 0; at < scores.length; at++) {
    scores[at] /= scale;
    if (!Number.isFinite(scores[at]) && !mayBeEmpty) throw new RangeError('a score is not finite');
  }
  return scores;
}
