import type { TableGame, TableTypes } from "./scene";
import type { Sitting } from "./sitting";
import { joinParts, type Loaded, type Part, type PartName, partsOf } from "./stored";

/** Holds the sitting and its saved text. TTS asks for that text every 10 seconds, so it is cached. */
export class Store<T extends TableTypes> {
  sitting: Sitting<T>;
  private readonly parts: Part<T>[];
  private texts: Partial<Record<string, string>>;
  private whole: string | undefined;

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
    this.whole = undefined;
  }

  changedAll(): void {
    this.texts = {};
    this.whole = undefined;
  }

  replace(loaded: Loaded<T>): void {
    this.sitting = loaded.sitting;
    this.texts = loaded.texts;
    this.whole = undefined;
  }

  isCached(): boolean {
    return this.whole !== undefined;
  }

  text(): string {
    return (this.whole ??= joinParts(
      this.game.rules.id,
      this.parts.map(({ name, write }) => `${name}=${(this.texts[name] ??= write(this.sitting))}`),
    ));
  }
}
