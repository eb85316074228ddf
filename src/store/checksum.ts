import { crc32 } from 'node:zlib';

// Each line of a saved baseline ends in the CRC-32 of itself and of all lines before it. It is taken of the line as
// `JSON.stringify` writes it, so other line ends or spacing change nothing.

export function* withChecksums(records: Iterable<object>): Generator<Buffer> {
  let checksum = 0;
  for (const record of records) {
    const bytes = Buffer.from(JSON.stringify(record));
    checksum = crc32(bytes, checksum);
    yield bytes.subarray(0, -1);
    yield Buffer.from(`,"checksum":${checksum}}\n`);
  }
}

/** Gives a test for each line of one file, in turn. An older file has a checksum in no line. */
export function checksumTest(): (line: Record<string, unknown>) => boolean {
  let [expected, hasChecksums] = [0, undefined as boolean | undefined];
  return ({ checksum, ...record }) => {
    hasChecksums ??= checksum !== undefined;
    if (!hasChecksums) return checksum === undefined;
    expected = crc32(JSON.stringify(record), expected);
    return checksum === expected;
  };
}
