import crc32 from "crc-32";

/** The CRC-32 of the text's UTF-8, as eight hexadecimal digits. */
export function checksumOf(text: string): string {
  return (crc32.buf(new TextEncoder().encode(text)) >>> 0).toString(16).padStart(8, "0");
}
