import type { AnyResult } from '../result/result.js';
import { unquoted } from '../text/text.js';
import { escapeMarkup } from './inert.js';
import { pageData } from './page-data.js';
import { verdictOf } from './verdict.js';

/** The browser itself then refuses any request. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** One file that needs no network. `script` is src/page, bundled. */
export function renderHtml(outcome: AnyResult, script: string): string {
  const verdict = escapeMarkup(unquoted(verdictOf(outcome)));
  const data = JSON.stringify(pageData(outcome)).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${verdict}</title>
</head>
<body>
<noscript><h1>${verdict}</h1><p>The rest of this report needs JavaScript.</p></noscript>
<main></main>
<script type="application/json" id="data">${data}</script>
<script>${script}</script>
</body>
</html>
`;
}
