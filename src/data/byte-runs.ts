export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** Compares four bytes at a time, of which the last four may overlap those before them. */
export function sameBytes(a: DataView, startA: number, b: DataView, startB: number, size: number): boolean {
  let differs = size < 4 ? 0 : a.getInt32(startA + size - 4, true) ^ b.getInt32(startB + size - 4, true);
  if (size < 4) for (let at = 0; at < size; at++) differs |= a.getUint8(startA + at) ^ b.getUint8(startB + at);
  for (let at = 0; at + 4 < size; at += 4) differs |= a.getInt32(startA + at, true) ^ b.getInt32(startB + at, true);
  return differs === 0;
}
