/** Column names compare without case, spaces or punctuation: `Y_True` and `y true` are `ytrue`. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
