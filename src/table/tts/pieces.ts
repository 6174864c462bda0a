// The objects on the table, and the changes that make them match a drawing.
import { isOnTheWeb } from "../addresses";
import { isKeeper } from "../ui/fixed-objects";
import { addressOf, identify, objectData, usableAppearance } from "../ui/objects";
import type { Appearance, Piece, Point } from "../ui/pieces";
import { noteChange } from "./changes";
import { chargeFrame } from "./frame-budget";
import type { Guard } from "./guard";
import { Keepers } from "./keepers";
import {
  bringIn,
  cover,
  dress,
  hasDrifted,
  holdBack,
  isInSamePlace,
  isIntact,
  isSame,
  reset,
  uncover,
  update,
} from "./placing";

/** The approximate instruction counts for handling one piece. */
const SPAWN_COST = 1700;
const READY_COST = 800;
const UPDATE_COST = 800;
const COMPARE_COST = 250;
const SKIP_COST = 90;
/** A piece that the table has moved is at rest after this long. */
const MOVING_SECONDS = 1;

/** Marks an area's pieces as in use. It holds the number of the last redraw that wanted them. */
export interface Claim {
  redraw: number;
}

/** A piece that is moving cannot be judged yet. */
export type Inspection = "fine" | "moving" | "mended" | "gone";

const UNCLAIMED: Claim = { redraw: 0 };

interface Shown {
  object: TtsObject;
  appearanceId: string;
  /** The piece as it was last drawn. It is undefined for an object that was found on the table. */
  piece: Piece | undefined;
  /** Whether someone may have changed the object since it was drawn. */
  doubted?: boolean;
  /** When the table last moved it. */
  movedAt?: number;
  /** Where it was spawned, if it is to travel to its place once it is ready. */
  origin?: Point;
  claim: Claim;
}

/**
 * Whether an object has the notes of one of our pieces, as a copy has too, or is a deck that was made of
 * them.
 */
export function looksLikeOurs(object: TtsObject): boolean {
  if (identify(object.getGMNotes()) !== undefined) return true;
  return object.type === "Deck" && object.getObjects().every((card) => identify(card.gm_notes) !== undefined);
}

/** Every spawn asks this, and one match is quicker than `identify`, which matches each field. */
function keyIn(notes: string): string | undefined {
  // eslint-disable-next-line no-restricted-syntax -- our notes are ASCII, and any others match no piece
  const [key] = string.match(notes, "^%S+ (%S+)");
  return key;
}

function isDressed({ heldBy, border, seenBy }: Piece): boolean {
  return heldBy !== undefined || border !== undefined || seenBy !== undefined;
}

export class Pieces {
  readonly keepers: Keepers;
  private readonly shown = new LuaMap<string, Shown>();
  /** The new objects whose spawn callback has not yet come. */
  private spawning = new LuaMap<string, TtsObject>();
  private spawningCount = 0;
  /** Every key that a die has had. */
  private readonly dice = new LuaSet<string>();
  private readonly dressed = new LuaSet<string>();
  private redraw = 0;
  private isAnimated = false;

  /** `spawned` runs when a new object is ready for use, and `imageMoved` when an image has a new address. */
  constructor(
    private readonly guard: Guard,
    private readonly spawned: (key: string) => void,
    imageMoved: () => void,
  ) {
    this.keepers = new Keepers((key) => this.objectOf(key), imageMoved);
  }

  /**
   * Takes over an object on the table, and returns its key. A duplicate of one of our pieces is destroyed.
   * But a keeper that Upload All has made replaces ours, so that even a save in the next frame has its
   * address.
   */
  adopt(object: TtsObject): string | undefined {
    if (object.isDestroyed()) return undefined;
    const identity = identify(object.getGMNotes());
    if (identity === undefined) {
      if (looksLikeOurs(object)) object.destruct();
      return undefined;
    }
    const { key, appearanceId, imageHash } = identity;
    const address = isKeeper(key) ? addressOf(object.getData()) : undefined;
    this.keepers.learn(appearanceId, address);
    if (imageHash !== undefined) this.keepers.hashes[appearanceId] ??= imageHash;
    const ours = this.shown.get(key)?.object;
    const isDouble = ours !== undefined && ours !== object && !ours.isDestroyed();
    const isUploaded = (url: string | undefined): boolean => url !== undefined && isOnTheWeb(url);
    if (isDouble && (!isUploaded(address) || isUploaded(addressOf(ours.getData())))) {
      object.destruct();
      return undefined;
    }
    this.shown.set(key, { object, appearanceId, piece: undefined, claim: UNCLAIMED });
    if (isDouble) ours.destruct();
    return key;
  }

  /**
   * Returns an object's key, but only for the object that we track, and not for a copy with the same notes.
   */
  keyOf(object: TtsObject): string | undefined {
    const key = keyIn(object.getGMNotes());
    return key !== undefined && this.shown.get(key)?.object === object ? key : undefined;
  }

  /** An object that is ready for use. */
  objectOf(key: string): TtsObject | undefined {
    const object = this.shown.get(key)?.object;
    return object === undefined || object.isDestroyed() || object.spawning ? undefined : object;
  }

  /** Returns the piece as it was last drawn. */
  pieceOf(key: string): Piece | undefined {
    return this.shown.get(key)?.piece;
  }

  /** The keys of the dice that people can throw. */
  looseDice(): string[] {
    const keys: string[] = [];
    for (const key of this.dice) if (this.pieceOf(key)?.grip === "loose") keys.push(key);
    return keys;
  }

  keys(): string[] {
    const keys: string[] = [];
    let count = 0;
    for (const [key] of this.shown) keys[count++] = key;
    return keys;
  }

  /** Makes the next redraw reset every property of this piece. */
  distrust(key: string): void {
    const shown = this.shown.get(key);
    if (shown !== undefined) shown.doubted = true;
  }

  forget(key: string): void {
    this.shown.delete(key);
  }

  /** Without `isAnimated`, new pieces appear in their places, as they should after a load. */
  beginRedraw(isAnimated: boolean): void {
    this.isAnimated = isAnimated;
    this.redraw += 1;
  }

  newClaim(): Claim {
    return { redraw: this.redraw };
  }

  renew(claim: Claim): void {
    claim.redraw = this.redraw;
  }

  /**
   * Makes one object match its piece, and returns the cost. With `knocked`, a loose one may have been pushed.
   */
  match(piece: Piece, knocked: boolean, claim: Claim): number {
    const shown = this.shown.get(piece.key);
    if (shown?.piece === undefined && piece.appearance.form === "die") this.dice.add(piece.key);
    if (shown === undefined) return this.spawn(piece, claim);
    shown.claim = claim;
    const before = shown.piece;
    const trusted = shown.doubted !== true;
    if (before === piece && trusted && !(knocked && piece.grip === "loose")) return SKIP_COST;

    const appearance =
      before !== undefined && piece.appearance.id === shown.appearanceId
        ? piece.appearance
        : this.appearanceOf(piece);
    const { object } = shown;
    if (appearance.id !== shown.appearanceId || object.isDestroyed()) return this.spawn(piece, claim);
    const hasImage = appearance.form === "tile" || appearance.form === "card" || appearance.form === "model";
    if (before === undefined && hasImage && this.keepers.isOutdated(object.getData(), appearance))
      return this.spawn(piece, claim);
    // A piece that someone is holding is left alone, since dropping it starts another redraw.
    if (piece.grip === "loose" && before !== undefined && object.held_by_color !== undefined)
      return COMPARE_COST;
    const unchanged = before !== undefined && isSame(before, piece);
    shown.piece = piece;
    if (unchanged && trusted && !(knocked && piece.grip === "loose" && hasDrifted(object, piece)))
      return knocked ? 2 * COMPARE_COST : COMPARE_COST;

    shown.doubted = false;
    noteChange();
    if (isDressed(piece)) this.dressed.add(piece.key);
    if (before !== undefined && !isInSamePlace(before, piece)) shown.movedAt = Time.time;
    if (before === undefined || unchanged || !trusted) reset(object, piece, appearance);
    // A die that was thrown by hand still tumbles.
    if (before !== undefined && !unchanged && (trusted || piece.toss !== before.toss))
      update(object, piece, appearance, before);
    return UPDATE_COST;
  }

  /** Corrects a resting piece that was changed without an event, and returns what it found. */
  inspect(key: string): Inspection {
    const shown = this.shown.get(key);
    if (shown === undefined) return "fine";
    if (shown.piece === undefined || shown.doubted === true) return "moving";
    const { object, piece, movedAt = 0 } = shown;
    if (object.isDestroyed()) return "gone";
    if (piece.grip === "scenery") return "fine";
    if (Time.time < movedAt + MOVING_SECONDS || object.spawning) return "moving";
    if (object.held_by_color !== undefined || object.isSmoothMoving()) return "moving";
    if (piece.grip === "loose" && piece.heldBy === undefined && !object.getLock() && !object.resting)
      return "moving";
    const appearance = this.appearanceOf(piece);
    if (appearance.id !== shown.appearanceId || isIntact(object, piece, appearance)) return "fine";
    reset(object, piece, appearance);
    return "mended";
  }

  /** The keys of the pieces that are hidden or highlighted, and of some that were. */
  dressedKeys(): string[] {
    const keys: string[] = [];
    for (const key of this.dressed) keys.push(key);
    return keys;
  }

  /** Hides or highlights a piece again, for a guest who may have missed it. Returns the cost. */
  dressAgain(key: string): number {
    const piece = this.pieceOf(key);
    if (piece === undefined || !isDressed(piece)) {
      this.dressed.delete(key);
      return SKIP_COST;
    }
    const object = this.objectOf(key);
    if (object !== undefined) dress(object, piece, undefined);
    return UPDATE_COST;
  }

  /** Returns the keys that no area wanted. Call it after every area has been drawn. */
  leftovers(): string[] {
    const keys: string[] = [];
    const { redraw } = this;
    for (const [key, shown] of this.shown) if (shown.claim.redraw !== redraw) keys.push(key);
    return keys;
  }

  remove(key: string): number {
    const object = this.shown.get(key)?.object;
    // Deleting a key, even an absent one, makes MoonSharp search the whole table when the next is added.
    if (this.dressed.has(key)) this.dressed.delete(key);
    if (object !== undefined) this.shown.delete(key);
    if (object !== undefined && !object.isDestroyed()) object.destruct();
    return UPDATE_COST;
  }

  /** Finishes the spawns whose callbacks have not come. */
  finishSpawns(): void {
    for (const [key, object] of this.spawning)
      if (object.isDestroyed() || !object.spawning) this.ready(key, object);
  }

  isSpawning(): boolean {
    return this.spawningCount > 0;
  }

  /** A keeper keeps its address even if the image does not load. */
  private appearanceOf({ key, appearance }: Piece): Appearance {
    return usableAppearance(appearance, isKeeper(key) ? this.keepers.addresses : this.keepers.usable);
  }

  /**
   * Finishes a spawn. It is safe to call twice for one object, or for an object that has since been replaced.
   */
  ready(key: string, object: TtsObject): void {
    if (this.spawning.get(key) !== object) return;
    this.spawningCount -= 1;
    // A new table leaves the deleted keys behind, which MoonSharp would keep.
    if (this.spawningCount === 0) this.spawning = new LuaMap();
    else this.spawning.delete(key);
    chargeFrame(READY_COST);
    const shown = this.shown.get(key);
    if (shown?.object !== object || object.isDestroyed()) return;
    if (shown.piece !== undefined) dress(object, shown.piece, undefined);
    if (shown.piece?.heldBy !== undefined) uncover(object, shown.piece);
    else if (shown.piece !== undefined)
      bringIn(object, shown.piece, this.appearanceOf(shown.piece), shown.origin);
    this.spawned(key);
  }

  private spawn(piece: Piece, claim: Claim): number {
    const { key, from } = piece;
    const source = from === undefined ? undefined : this.pieceOf(from);
    // A new die has just been rolled, so it drops in too.
    const origin = this.isAnimated ? (piece.toss === undefined ? source : piece) : undefined;
    this.remove(key);
    this.keepers.readFor(piece.appearance, this.redraw);
    const appearance = this.appearanceOf(piece);
    const data = objectData(piece, appearance, this.keepers.addresses);
    if (piece.heldBy !== undefined) cover(data);
    else holdBack(data, piece, origin);
    if (isKeeper(key)) this.keepers.sign(data, appearance.id);
    const object = spawnObjectData({
      data,
      callback_function: (ready) => void this.guard(() => this.ready(key, ready)),
    });
    this.shown.set(key, { object, appearanceId: appearance.id, piece, claim, movedAt: Time.time, origin });
    if (!this.spawning.has(key)) this.spawningCount += 1;
    this.spawning.set(key, object);
    if (isDressed(piece)) this.dressed.add(key);
    return SPAWN_COST;
  }
}
