import { createCipheriv, createDecipheriv, createHash, randomBytes, scryptSync } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { LIMITS } from '../data/limits.js';
import { fileError, type InputFile } from '../formats/files.js';
import { idAt } from '../input/cells/ids.js';
import { rowTexts } from '../input/cells/label-column.js';
import type { ReadContext } from '../input/models/task-reader.js';
import { type Candidate, rowsOf } from '../input/rows/raw-model.js';
import { InputError, unlessThrows } from '../text/text.js';
import { withChecksums } from './checksum.js';

// An encrypted baseline is a header line, and then a plain baseline's gzipped bytes under AES-256-GCM, in lines of
// base64. docs/baselines.md describes it. All that makes the key must stay as it is, or saved baselines will not open.

export interface BaselineKey {
  from: 'truth' | 'secret';
  password: () => string;
}

/** The baseline is whole, but none of the keys at hand opens it. */
export class WrongKey extends InputError {}

const CIPHER = 'aes-256-gcm';
const SCRYPT = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };
const TAG_BYTES = 16;
const LINE_BYTES = 3 * 2 ** 18;

/** A row without an id is known by its position. The classes' sizes alone would be no secret, as the report has them. */
function truthDigest(candidate: Candidate): string {
  const { ids, truth } = candidate;
  const answerOf = rowTexts(truth, (label) => label);
  const rows = Array.from({ length: rowsOf(candidate) }, (_, row) =>
    JSON.stringify([ids ? idAt(ids, row) : String(row), answerOf(row)]),
  );
  return rows
    .sort()
    .reduce((hash, row) => hash.update(row), createHash('sha256'))
    .digest('hex');
}

/** The key that `baseline-key` asks for. Without that option, it is made from `privateTruth`, if one is given. */
export function baselineKeyOf(option: string | undefined, privateTruth?: Candidate): BaselineKey | undefined {
  if (option === undefined) return privateTruth && { from: 'truth', password: () => truthDigest(privateTruth) };
  return option.toLowerCase() === 'none' ? undefined : { from: 'secret', password: () => option };
}

export function encrypted(pieces: Iterable<Buffer>, { from, password }: BaselineKey): Iterable<Buffer> {
  const [salt, iv] = [randomBytes(16), randomBytes(12)];
  const cipher = createCipheriv(CIPHER, scryptSync(password(), salt, 32, SCRYPT), iv);
  const plain = gzipSync(Buffer.concat([...pieces]));
  const sealed = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  const data = Array.from({ length: Math.ceil(sealed.length / LINE_BYTES) }, (_, line) => ({
    data: sealed.toString('base64', line * LINE_BYTES, (line + 1) * LINE_BYTES),
  }));
  const header = { key: from, salt: salt.toString('base64'), iv: iv.toString('base64'), bytes: sealed.length };
  return withChecksums([{ format: 'confusion-gate-baseline', version: 4, encrypted: header }, ...data]);
}

const WRONG_KEY = {
  truth:
    'this baseline was encrypted with a key made from the truth, and the truth has changed since. Accept the change, and the next baseline is saved with the new truth. To compare across such changes, set `baseline-key` to a secret, or to `none`.',
  secret:
    "this baseline was encrypted with a `baseline-key` that this run does not have. Give the same one, or save the baseline again. A fork's run gets no secrets.",
};

/** The file with its plain contents, from its lines. One that is missing is a `RangeError`. */
export function decrypted(file: InputFile, lines: Record<string, unknown>[], context: ReadContext): InputFile {
  const { key: from, salt, iv, bytes } = lines[0].encrypted as Record<string, string> & { key: BaselineKey['from'] };
  const sealed = Buffer.concat(lines.slice(1).map(({ data }) => Buffer.from(String(data), 'base64')));
  if (sealed.length !== Number(bytes)) throw new RangeError('a line is missing');

  const key =
    from === 'truth' ? baselineKeyOf(undefined, context.candidate) : baselineKeyOf(context.settings.baselineKey);
  const secret = scryptSync(key?.password() ?? '', Buffer.from(salt, 'base64'), 32, SCRYPT);
  const decipher = createDecipheriv(CIPHER, secret, Buffer.from(iv, 'base64'), { authTagLength: TAG_BYTES });
  const plain = decipher.setAuthTag(sealed.subarray(-TAG_BYTES)).update(sealed.subarray(0, -TAG_BYTES));
  if (unlessThrows(Error, () => decipher.final()) === null)
    throw new WrongKey(fileError(file, WRONG_KEY[from]).message);
  return { ...file, contents: gunzipSync(plain, { maxOutputLength: LIMITS.unpackedBytes }) };
}
