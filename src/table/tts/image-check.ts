// Whether TTS could load the images and models. If it could not, named blocks take their place, and the host
// is told why.
import { at } from "../../engine/lists";
import { isOnTheWeb } from "../addresses";
import type { Table } from "../table";
import type { TableTypes } from "../ui/controls";
import { keeperScale } from "../ui/fixed-objects";
import { meshName } from "../ui/objects";
import type { Model } from "../ui/pieces";
import type { Guard } from "./guard";
import type { Painter } from "./painter";
import { everyone, personAt, tell, tellPlayer } from "./platform";
import { builtSample } from "./self-test/sample";
import { Agenda, BACKGROUND_ALLOWANCE, type Steps } from "./steps";
import { Timer } from "./timer";

const IMAGE_COST = 300;
const MODEL_COST = 500;
/** An image that is still loading is checked once a second, and counts as failed after this many checks. */
const MOST_LOOKS = 20;
const SECOND_LOOK_SECONDS = 2;
const LAST_LOOK_SECONDS = 60;
/** A tile counts as square if its sides differ by no more than this fraction. */
const SQUARE = 0.02;
/** A model's keeper may differ from its size by this much, since TTS measures the box that it puts round it. */
const MISFIT = 0.04;

/** Whether a tile has stayed square. A tile with no size has not been measured yet, so it does not count. */
export function isSquare(tile: TtsObject): boolean {
  const { x, z } = tile.getBoundsNormalized().size;
  return x > 0 && Math.abs(x - z) <= x * SQUARE;
}

/**
 * Whether a keeper lacks its model's size. A local file has had time to load, so no size at all is a failure
 * too. A mesh on the web may not have been measured yet.
 */
function isMisshapen(keeper: TtsObject, model: Model, address: string): boolean {
  const { x, y, z } = keeper.getBoundsNormalized().size;
  if (x === 0) return !isOnTheWeb(address);
  const scale = keeperScale(model);
  const misfit = (seen: number, length: number): boolean => Math.abs(seen - length * scale) > MISFIT;
  return misfit(x, model.width) || misfit(y, model.height) || misfit(z, model.depth);
}

export class ImageCheck<T extends TableTypes> {
  private readonly agenda: Agenda;
  private readonly timer: Timer;
  private missing: readonly string[] = [];
  private isTold = false;
  private hasMenuEntry = false;
  /** Whether the host has asked to show the images even though they seem to have failed. */
  private isOverruled = false;

  constructor(
    private readonly table: Table<T>,
    private readonly painter: Painter<T>,
    private readonly guard: Guard,
  ) {
    this.agenda = new Agenda(guard, BACKGROUND_ALLOWANCE);
    this.timer = new Timer(guard);
  }

  hasMissing(): boolean {
    return this.missing.length > 0;
  }

  /** Returns the steps that check a keeper of each image and model, and then decide which are missing. */
  steps(looks = 1): Steps {
    const { images, models } = this.table.game;
    const { keepers } = this.painter.pieces;
    const { oblong } = builtSample();
    const [lost, loading, square]: [string[], string[], string[]] = [[], [], []];
    const misshapen: string[] = [];
    const look = (index: number): number => {
      const model = index < images.length ? undefined : at(models, index - images.length);
      const name = model === undefined ? at(images, index) : meshName(model);
      const [keeper, address] = [keepers.keeperOf(name), keepers.addresses[name]];
      if (address === undefined) lost.push(name);
      else if (this.isOverruled) return IMAGE_COST;
      else if (keeper === undefined || keeper.loading_custom) loading.push(name);
      else if (model === undefined && oblong.includes(name) && isSquare(keeper)) square.push(name);
      else if (model !== undefined && isMisshapen(keeper, model, address)) misshapen.push(name);
      return model === undefined ? IMAGE_COST : MODEL_COST;
    };
    const conclude = (): number => {
      const isWaiting = loading.length > 0 && looks < MOST_LOOKS;
      // A tile may take its shape a moment after it has loaded, and a very slow image may still arrive.
      if (!isWaiting && ((square.length + misshapen.length > 0 && looks === 1) || looks === MOST_LOOKS))
        this.timer.set([looks === 1 ? SECOND_LOOK_SECONDS : LAST_LOOK_SECONDS], () =>
          this.agenda.restart(this.steps(looks + 1)),
        );
      if (isWaiting) this.timer.set([1], () => this.agenda.restart(this.steps(looks + 1)));
      // A square image looks the same whether or not it has loaded. If all the others failed, we assume that
      // it failed too.
      else if (square.length > 0 && square.length === oblong.length)
        this.conclude(
          images.concat(lost.concat(loading, misshapen).filter((name) => !images.includes(name))),
        );
      else this.conclude(lost.concat(loading, square, misshapen));
      return 0;
    };
    this.timer.stop();
    const count = images.length + models.length;
    return { count: count + 1, step: (index) => (index < count ? look(index) : conclude()) };
  }

  /** Tells the host about missing images, once for each set of them, as soon as the host is present. */
  tellHost(): void {
    const first = this.missing[0];
    const host = first === undefined || this.isTold ? undefined : everyone().find((player) => player.host);
    if (first === undefined || host === undefined) return;
    this.isTold = true;
    const { game } = this.table;
    const address = this.painter.pieces.keepers.addresses[first];
    const cause = address === undefined ? "deleted" : isOnTheWeb(address) ? "web" : "local";
    const counts = { missing: this.missing.length, images: game.images.length + game.models.length };
    tellPlayer(host, game.words.table.missingImages[cause](counts));
  }

  private conclude(missing: readonly string[]): void {
    const { addresses, usable } = this.painter.pieces.keepers;
    const isSame = missing.length === 0 ? !this.hasMissing() : missing.join() === this.missing.join();
    // An image that has a new address counts as usable until it has been checked.
    if (isSame && missing.every((image) => usable[image] === undefined)) return;
    for (const image of this.missing) usable[image] = addresses[image];
    for (const image of missing) usable[image] = undefined;
    this.missing = missing;
    this.isTold = false;
    this.painter.imagesChanged(this.hasMissing());
    this.tellHost();
    if (missing.some((image) => addresses[image] !== undefined)) this.offerToOverrule();
  }

  /** It is unconfirmed how a failed image shows in TTS, so the host can override the check. */
  private offerToOverrule(): void {
    if (this.hasMenuEntry) return;
    this.hasMenuEntry = true;
    const { missingImages, refusals } = this.table.game.words.table;
    addContextMenuItem(missingImages.showAnyway, (color) => {
      this.guard(() => {
        const isHost = personAt(color)?.host === true;
        tell(color, isHost ? missingImages.shownAnyway : refusals.hostOnly);
        this.isOverruled ||= isHost;
        if (isHost) this.painter.repair();
      });
    });
  }
}
