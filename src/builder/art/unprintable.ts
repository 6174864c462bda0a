/** Thrown when a text has a character that the font lacks, or does not fit its box. */
export class Unprintable extends Error {}
