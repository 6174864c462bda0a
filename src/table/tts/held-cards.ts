// The cards in players' hands. TTS lays each hand out, so the table decides only which cards are in it, and
// their order.
import { fields } from "../../engine/characters";
import { at } from "../../engine/lists";
import { TABLE_TOP } from "../ui/objects";
import type { Piece, Place } from "../ui/pieces";
import {
  faceOf,
  handBox,
  handWidthOf,
  HELD_LIFT,
  heldKey,
  pointInHand,
  rightInHand,
} from "../ui/private-areas";
import { contains } from "../ui/widgets";
import { chargeFrame, spentInFrame } from "./frame-budget";
import type { Guard } from "./guard";
import type { Claim, Pieces } from "./pieces";
import { type Agenda, once } from "./steps";
import { Timer } from "./timer";

/** The approximate instruction counts per card. */
const PLAN_COST = 180;
const ORDER_COST = 250;
const COPY_COST = 450;
const LARGE_HAND = 30;
/** This offset is enough to tell TTS which of two cards comes first. */
const NEXT_TO = 0.001;
const LEFT_MARGIN = 0.5;
/** TTS has taken new cards into their hand after this delay. */
const CHECK_SECONDS = [0.2];

interface Card {
  key: string;
  /** The number in its key. */
  number: number;
  face: string;
}

interface Hand {
  /**
   * The cards from left to right. Until the hand is first drawn, they are the cards that were found on the
   * table.
   */
  cards: Card[];
  /** Cards that are no longer in the hand, and whose objects have yet to be destroyed. */
  leaving: Card[];
  isDrawn: boolean;
  seat: number | undefined;
  /** The key of a card that everyone has just seen being taken out. */
  dragged?: string;
}

/** The place of the hand that a key belongs to, and the card's number. */
function placeInKey(key: string): [place: number, number: number] | undefined {
  if (!key.startsWith("held.")) return undefined;
  const [, place, number] = fields(key, ".");
  return [tonumber(place) ?? 0, tonumber(number) ?? 0];
}

/**
 * Returns the cards that can stay without leaking information. A new card goes to the right end, so a draw
 * replaces none. A hand is dealt out sorted, so the gap that a played card leaves would tell the other
 * players how many of its cards rank below that one. All are then replaced, unless the card was dragged out
 * and everyone has seen the gap.
 */
function cardsThatStay({ cards, dragged }: Hand, wanted: Partial<Record<string, Piece[]>>): Card[] {
  const taken: Partial<Record<string, number>> = {};
  const isWanted = ({ face }: Card): boolean => {
    taken[face] = (taken[face] ?? 0) + 1;
    return taken[face] <= (wanted[face]?.length ?? 0);
  };
  const others = cards.filter(({ key }) => key !== dragged);
  if (!others.every((card) => isWanted(card))) return [];
  return cards.filter((card) => card.key !== dragged || isWanted(card));
}

/** A cost of `Infinity` ends the frame, so that a step over a large hand gets the next one to itself. */
function roomFor(cards: number): number {
  return cards > LARGE_HAND ? Infinity : 0;
}

export class HeldCards {
  private readonly hands: Partial<Record<number, Hand>> = {};
  private lastNumber = 0;
  private readonly timer: Timer;
  /** The places whose order is to be checked. */
  private readonly unchecked = new LuaSet<number>();

  constructor(
    /** The painter updates these as the players' places move. */
    public places: readonly Place[],
    private readonly pieces: Pieces,
    /** The painter's agenda, which runs the redraw. */
    private readonly agenda: Agenda,
    guard: Guard,
  ) {
    this.timer = new Timer(guard);
  }

  /** Registers a card that was already on the table. It is kept if it still belongs in its hand. */
  found(key: string, object: TtsObject): void {
    const [place, number] = placeInKey(key) ?? [-1, 0];
    if (place < 0) return;
    this.lastNumber = Math.max(this.lastNumber, number);
    const { cards, isDrawn } = this.handAt(place);
    if (!isDrawn) cards.push({ key, number, face: `${object.getData().CardID ?? ""}` });
  }

  /** Forgets the cards that `found` registered, before the table is scanned again. */
  forgetFound(): void {
    for (const [, hand] of pairs(this.hands)) if (!hand.isDrawn) hand.cards = [];
  }

  /** If the key belongs to a hand card, this schedules a check of that hand's order. */
  checkSoon(key: string): void {
    const place = placeInKey(key)?.[0];
    if (place === undefined) return;
    this.unchecked.add(place);
    this.timer.set(CHECK_SECONDS, () => this.check());
  }

  checkAllSoon(): void {
    for (const [, { cards }] of pairs(this.hands)) if (cards[0] !== undefined) this.checkSoon(cards[0].key);
  }

  dragged(key: string): void {
    const place = placeInKey(key)?.[0];
    if (place !== undefined) this.handAt(place).dragged = key;
  }

  /** Takes a hand off the table at once. */
  conceal(place: number): void {
    const hand = this.handAt(place);
    const cards = hand.cards.concat(hand.leaving);
    hand.cards = [];
    hand.leaving = [];
    for (const { key } of cards) this.pieces.remove(key);
  }

  /** Adds the steps that make a hand hold these cards, which are sorted. */
  show(place: number, seat: number | undefined, sorted: readonly Piece[], claim: Claim): void {
    const { agenda, pieces } = this;
    const plan = (): number => {
      const hand = this.handAt(place);
      const old = hand.cards;
      const wanted = this.plan(hand, place, seat, sorted);
      const { cards } = hand;
      const staying = new LuaSet<Card>();
      for (const card of cards) staying.add(card);
      hand.leaving = hand.leaving.concat(old.filter((card) => !staying.has(card)));
      const remove = (): number => {
        const card = hand.leaving.pop();
        return card === undefined ? 0 : pieces.remove(card.key);
      };
      const match = (index: number): number =>
        COPY_COST + pieces.match({ ...at(wanted, index), key: at(cards, index).key }, false, claim);
      agenda.first(
        { count: hand.leaving.length, step: remove },
        { count: cards.length, step: match },
        once(() => roomFor(cards.length)),
        once(() => this.putInOrder(place)),
      );
      return PLAN_COST * (old.length + sorted.length);
    };
    agenda.first(
      once(() => roomFor(sorted.length + this.handAt(place).cards.length)),
      once(plan),
    );
  }

  /**
   * Moves only the cards that are out of their hand or out of order, and returns the cost. TTS then spaces
   * them.
   */
  private putInOrder(number: number): number {
    const place = this.places[number];
    if (place === undefined) return 0;
    const box = handBox(place);
    const lying: { object: TtsObject; right: number | undefined }[] = [];
    for (const { key } of this.handAt(number).cards) {
      const object = this.pieces.objectOf(key);
      if (object !== undefined && object.held_by_color === undefined) {
        const position = object.getPosition();
        const isInHand = contains(box, position) && position.y > TABLE_TOP;
        lying.push({ object, right: isInHand ? rightInHand(place, position) : undefined });
      }
    }
    let last = LEFT_MARGIN - handWidthOf(place) / 2;
    lying.forEach(({ object, right }, index) => {
      const next = lying[index + 1]?.right ?? Infinity;
      const isInOrder = right !== undefined && right > last && (right < next || next <= last);
      last = isInOrder ? right : last + NEXT_TO;
      if (!isInOrder) object.setPosition({ ...pointInHand(place, last), y: TABLE_TOP + HELD_LIFT });
    });
    return ORDER_COST * lying.length;
  }

  /**
   * Checks the order of the queued hands. Those that do not fit in this frame wait, since a large hand fills
   * one.
   */
  private check(): void {
    for (const place of this.unchecked) {
      if (this.agenda.isBusy() || spentInFrame() > LARGE_HAND * ORDER_COST) break;
      this.unchecked.delete(place);
      chargeFrame(this.putInOrder(place));
    }
    if (!this.unchecked.isEmpty()) this.timer.set(CHECK_SECONDS, () => this.check());
  }

  private handAt(place: number): Hand {
    return (this.hands[place] ??= { cards: [], leaving: [], isDrawn: false, seat: undefined });
  }

  /** Sets the hand's cards, and returns the piece for each. */
  private plan(hand: Hand, place: number, seat: number | undefined, sorted: readonly Piece[]): Piece[] {
    const byFace: Partial<Record<string, Piece[]>> = {};
    const faces = sorted.map(({ appearance }) => faceOf(appearance));
    sorted.forEach((piece, index) => (byFace[at(faces, index)] ??= []).push(piece));
    if (!hand.isDrawn) hand.cards.sort((a, b) => a.number - b.number);
    // Someone who plays several seats may now be shown another seat's hand.
    const cards = hand.isDrawn && hand.seat !== seat ? [] : cardsThatStay(hand, byFace);
    const pieces = cards.map(({ face }) => byFace[face]?.pop() as Piece);
    for (const face of faces) {
      const piece = byFace[face]?.pop();
      if (piece !== undefined) {
        this.lastNumber += 1;
        cards.push({ key: heldKey(place, this.lastNumber), number: this.lastNumber, face });
        pieces.push(piece);
      }
    }
    hand.cards = cards;
    hand.isDrawn = true;
    hand.seat = seat;
    hand.dragged = undefined;
    return pieces;
  }
}
