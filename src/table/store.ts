import { type Part, type PartName, partsOf } from "./parts";
import type { TableGame, TableTypes } from "./scene";
import type { Sitting } from "./sitting";
import { joinParts, type Loaded } from "./stored";

/** Holds the sitting and its saved text. TTS asks for that text every 10 seconds, so it is cached. */
export class Store<T extends TableTypes> {
  sitting: Sitting<T>;
  /** The saved text, unless something has changed since it was made. */
  cached: string | undefined;
  private readonly parts: Part<T>[];
  private texts: Partial<Record<string, string>>;

  constructor(
    private readonly game: TableGame<T>,
    loaded: Loaded<T>,
  ) {
    this.parts = partsOf(game);
    this.sitting = loaded.sitting;
    this.texts = loaded.texts;
  }

  changed(...names: PartName[]): void {
    for (const name of names) this.texts[name] = undefined;
    this.cached = undefined;
  }

  replace(loaded: Loaded<T>): void {
    this.sitting = loaded.sitting;
    this.texts = loaded.texts;
    this.cached = undefined;
  }

  textOf(name: PartName): string {
    return (this.texts[name] ??= this.partNamed(name).write(this.sitting));
  }

  /** Reads an earlier text of one part into another sitting. False if it is spoilt. */
  readInto(other: Sitting<T>, name: PartName, text: string): boolean {
    return this.partNamed(name).read(other, text);
  }

  text(): string {
    return (this.cached ??= joinParts(
      this.game.rules.id,
      this.parts.map(({ name }) => `${name}=${this.textOf(name)}`),
    ));
  }

  private partNamed(name: PartName): Part<T> {
    for (const part of this.parts) if (part.name === name) return part;
    throw `there is no part ${name}`;
  }
}
