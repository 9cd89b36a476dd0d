/** 128 random bits. Unlike `randomUUID`, this is there on plain HTTP. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export const isKey = (text: string | undefined): text is string =>
  /^[0-9a-f]{32}$/.test(text ?? '');
