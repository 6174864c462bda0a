export const PNG_HEADER = 24;

/** Returns width divided by height, or undefined if this is not a PNG header. */
export function aspectOfPng(header: Buffer): number | undefined {
  return header.toString("latin1", 1, 4) === "PNG"
    ? header.readUInt32BE(16) / header.readUInt32BE(20)
    : undefined;
}
