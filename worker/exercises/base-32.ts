/** Text in digits and small letters alone, which no mail program or chat takes for formatting. Five bytes make eight. */
const GROUP = 5;

export function toBase32(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return Array.from({ length: Math.ceil(bytes.length / GROUP) }, (_, group) => {
    const value = Array.from({ length: GROUP }, (_, at) => bytes.at(group * GROUP + at) ?? 0).reduce(
      (sum, byte) => sum * 256 + byte,
    );
    return value.toString(32).padStart(8, '0');
  }).join('');
}

export function fromBase32(digits: string): string {
  const bytes = (digits.match(/.{8}/g) ?? []).flatMap((group) =>
    Array.from({ length: GROUP }, (_, at) => Math.floor(parseInt(group, 32) / 256 ** (GROUP - 1 - at)) % 256),
  );
  return new TextDecoder().decode(Uint8Array.from(bytes.filter(Boolean)));
}
