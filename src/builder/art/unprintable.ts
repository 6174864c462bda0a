/** A text that the font lacks a character for, or that does not fit its box. */
export class Unprintable extends Error {}
