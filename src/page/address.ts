// The view lives in the address, so that Back restores it and a link shares it. Controls write to the address, and
// the parts that watch its keys draw themselves anew.

/** Null takes a key out. */
export type Choices = Record<string, string | number | null>;

export function viewed(key: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(key);
}

/** A place in a list of `size` items, or `usual` where the address holds none that fits. */
export function viewedPlace(key: string, size: number, usual = 0): number {
  const written = viewed(key) ?? '';
  return /^\d+$/.test(written) && Number(written) < size ? Number(written) : usual;
}

export function remember(choices: Choices): void {
  const view = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(choices))
    if (value === null || value === '') view.delete(key);
    else view.set(key, String(value));
  history.replaceState(null, '', `#${view}`);
  for (const node of document.querySelectorAll('[data-watching]'))
    node.dispatchEvent(new CustomEvent('choose', { detail: choices }));
}

/** Calls `update` now, and whenever one of `keys` is chosen while the node is on the page. */
export function watching(node: HTMLElement, keys: string[], update: () => void): HTMLElement {
  node.dataset.watching = '';
  node.addEventListener('choose', (event) => keys.some((key) => key in (event as CustomEvent).detail) && update());
  update();
  return node;
}
