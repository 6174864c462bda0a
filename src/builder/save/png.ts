export const PNG_HEADER = 24;

/** Width over height, if this is the start of a PNG file. */
export function aspectOfPng(header: Buffer): number | undefined {
  return header.toString("latin1", 1, 4) === "PNG"
    ? header.readUInt32BE(16) / header.readUInt32BE(20)
    : undefined;
}
