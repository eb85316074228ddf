const ITEM =
  /\s*(?:np\.\w+\()?(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([-+]?[\d.]+(?:e[-+]?\d+)?|True|False|true|false))\)?\s*,?/y;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, other) =>
    other === undefined ? String.fromCharCode(Number.parseInt(long ?? short, 16)) : (ESCAPES[other] ?? other),
  );
}

/** The items of a list, a tuple, a set or an array, as Python, NumPy or JSON print it. Null for any other text. */
export function printedList(text: string): (string | number)[] | null {
  if (text === 'set()') return [];
  if (!/^(\[.*\]|\(.*\)|\{.*\})$/s.test(text)) return null;
  const inside = text.slice(1, -1).trim();
  const items: (string | number)[] = [];
  for (ITEM.lastIndex = 0; ITEM.lastIndex < inside.length; ) {
    const [, double, single, bare] = ITEM.exec(inside) ?? [];
    if ((double ?? single ?? bare) === undefined) return null;
    items.push(
      bare === undefined ? unescaped(double ?? single) : /^t/i.test(bare) ? 1 : /^f/i.test(bare) ? 0 : Number(bare),
    );
  }
  return items.some((item) => Number.isNaN(item)) ? null : items;
}
