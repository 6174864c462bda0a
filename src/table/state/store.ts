import { asciiLength } from "../../engine/characters";
import type { TableTypes } from "../ui/controls";
import type { Built } from "./built";
import { checksumOf } from "./checksum";
import { type PartName, partsOf, type PartTexts, type SaveSection } from "./save-sections";
import { joinEntries, type Loaded, type PartSums } from "./saved-text";
import type { TableState } from "./table-state";

/** Beyond this size the oldest Undo checkpoints are dropped, since a load must check every character. */
export const MAX_SAVED_LENGTH = 11000;

/** An upper bound on the length of the game's id, the section names and the checksum. */
const FRAME_LENGTH = 160;

/** Holds the table state and its saved text. TTS asks for that text every 10 seconds, so it is cached. */
export class Store<T extends TableTypes> {
  tableState: TableState<T>;
  /** The saved text, unless something has changed since it was made. */
  cached: string | undefined;
  private readonly parts: SaveSection<T>[];
  private readonly byName = {} as Record<PartName, SaveSection<T>>;
  private texts: PartTexts;
  private sums: PartSums;
  /** A save that a migration has made too long keeps its whole history until the next change. */
  private mayTrim: boolean;
  private warmed: TableState<T>["match"];

  constructor(
    private readonly built: Built<T>,
    loaded: Loaded<T>,
  ) {
    this.parts = partsOf(built.game);
    for (const part of this.parts) this.byName[part.name] = part;
    this.tableState = loaded.tableState;
    this.texts = loaded.texts;
    this.sums = loaded.sums ?? {};
    this.cached = loaded.text;
    this.mayTrim = loaded.isMigrated !== true;
  }

  changed(...names: PartName[]): void {
    for (const name of names) {
      this.texts[name] = undefined;
      this.sums[name] = undefined;
    }
    this.cached = undefined;
    this.mayTrim = true;
  }

  replace(loaded: Loaded<T>): void {
    this.tableState = loaded.tableState;
    this.texts = loaded.texts;
    this.sums = loaded.sums ?? {};
    this.cached = loaded.text;
  }

  textOf(name: PartName): string {
    return (this.texts[name] ??= this.byName[name].write(this.tableState));
  }

  /** Encodes one section and works out its checksum, so that `text` finds both ready. */
  prepare(name: PartName): number {
    return (this.sums[name] ??= checksumOf(this.textOf(name)));
  }

  /** Reads an earlier text of one section into another table state. Returns false if the text is corrupt. */
  readInto(other: TableState<T>, name: PartName, text: string): boolean {
    return this.byName[name].read(other, text);
  }

  text(): string {
    if (this.cached !== undefined) return this.cached;
    const { history } = this.tableState;
    while (this.mayTrim && history.length > 0 && this.length() > MAX_SAVED_LENGTH) {
      history.splice(0, 1);
      this.changed("history");
    }
    return (this.cached = this.joined());
  }

  /** The schemas remember what they have encoded, so doing it once after a load keeps the next save short. */
  warmUp(): void {
    const { match } = this.tableState;
    if (match === this.warmed) return;
    for (const name of ["match", "recap"] as const) this.byName[name].write(this.tableState);
    this.warmed = match;
  }

  /** Returns an upper bound on the length of the saved text. */
  private length(): number {
    let length = FRAME_LENGTH + asciiLength(this.built.build.layout);
    for (const { name } of this.parts) length += asciiLength(this.textOf(name));
    return length;
  }

  private joined(): string {
    const { game, build } = this.built;
    const entries = [`layout=${build.layout}`];
    const sums = [build.layoutSum];
    for (const { name } of this.parts) {
      entries.push(`${name}=${this.textOf(name)}`);
      sums.push(this.prepare(name));
    }
    return joinEntries(game.rules.id, entries, sums);
  }
}
