import { gzipSync, strToU8 } from "fflate";

/** The CRC-32 of the text's UTF-8, as eight hexadecimal digits. */
export function checksumOf(text: string): string {
  // fflate offers its CRC only as the first four of a gzip stream's last eight bytes.
  const trailer = gzipSync(strToU8(text), { level: 0 }).slice(-8);
  return new DataView(trailer.buffer).getUint32(0, true).toString(16).padStart(8, "0");
}
