// The view lives in the address, so that Back restores it and a link shares it.

export function viewed(key: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(key);
}

/** A place in a list of `size` items, or `usual` where the address holds none that fits. */
export function viewedPlace(key: string, size: number, usual: number): number {
  const written = viewed(key) ?? '';
  return /^\d+$/.test(written) && Number(written) < size ? Number(written) : usual;
}

/** Null takes a key out. */
export function remember(values: Record<string, string | number | null>): void {
  const view = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(values))
    if (value === null || value === '') view.delete(key);
    else view.set(key, String(value));
  history.replaceState(null, '', `#${view}`);
}
