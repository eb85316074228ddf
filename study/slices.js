// The tables of docs/slices.md: `node study/slices.js`. Arguments choose tables by part of their name.
import { pathToFileURL } from 'node:url';
import { markdownTable } from 'markdown-table';

const BUNDLE = '.cache/study/slices-tables.mjs';

/** Each wanted table's rows, by its name. */
export async function sliceTables(isWanted = () => true) {
  // The tables import the TypeScript source, which Node cannot run as it is.
  const { build } = await import('esbuild');
  await build({
    entryPoints: ['study/slices-tables.js'],
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  const { TABLES } = await import(pathToFileURL(BUNDLE).href);
  return Object.fromEntries(Object.entries(TABLES).flatMap(([name, make]) => (isWanted(name) ? [[name, make()]] : [])));
}

if (process.argv[1]?.endsWith('slices.js')) {
  const wanted = process.argv.slice(2);
  const tables = await sliceTables((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
  for (const [name, rows] of Object.entries(tables)) {
    const align = rows[1].map((cell) => (/^[\d,.]+(%|$)/.test(cell) ? 'r' : 'l'));
    console.log(`${name}\n\n${markdownTable(rows, { align, alignDelimiters: false })}\n`);
  }
}
