// The types of a message's values are read from its English text, so a wrong or missing value is a compile
// error.

import type { GameEvent, Seat } from "./types";

type Trimmed<Text extends string> = Text extends `${" " | "\n"}${infer Rest}`
  ? Trimmed<Rest>
  : Text extends `${infer Rest}${" " | "\n"}`
    ? Trimmed<Rest>
    : Text;

/** A placeholder: its name, and how the message uses it. A case of a `select` is written as a tuple. */
type Use = [name: string, kind: "text" | "number" | "list" | [selected: string]];

/**
 * Reads the words of a message or of one form, up to the next brace. `Open` has the enclosing placeholders.
 */
type InWords<Text extends string, Open extends string[], Found> = Open extends [string, ...string[]]
  ? Text extends `${infer Words}}${infer Rest}`
    ? Words extends `${string}{${string}`
      ? AtPlaceholder<Text, Open, Found>
      : InForms<Rest, Open, Found>
    : Found
  : AtPlaceholder<Text, Open, Found>;

type AtPlaceholder<
  Text extends string,
  Open extends string[],
  Found,
> = Text extends `${infer Words}{${infer After}`
  ? After extends `${infer Inside}}${infer Rest}`
    ? Inside extends `${string}{${string}`
      ? AtChoice<After, Open, Found>
      : InWords<Rest, Open, Found | PlainUse<Words, Inside>>
    : Found
  : Found;

type PlainUse<Before extends string, Inside extends string> = Inside extends `${infer Name},${string}`
  ? [Trimmed<Name>, "number"]
  : [Trimmed<Inside>, Before extends `${string}<${"and" | "or"}>` ? "list" : "text"];

/** A plural goes on the stack as "", since its forms say nothing about its type. */
type AtChoice<
  Text extends string,
  Open extends string[],
  Found,
> = Text extends `${infer Name},${infer Kind},${infer Forms}`
  ? Trimmed<Kind> extends "select"
    ? InForms<Forms, [Trimmed<Name>, ...Open], Found>
    : InForms<Forms, ["", ...Open], Found | [Trimmed<Name>, "number"]>
  : Found;

/** Reads between the forms of a plural or a select: either the next form begins, or the placeholder ends. */
type InForms<Text extends string, Open extends string[], Found> = Open extends [
  infer Name extends string,
  ...infer Outer extends string[],
]
  ? Trimmed<Text> extends `}${infer Rest}`
    ? InWords<Rest, Outer, Found>
    : Text extends `${infer Form}{${infer Rest}`
      ? InWords<Rest, Open, Found | (Name extends "" ? never : CaseUse<Name, Trimmed<Form>, Rest>)>
      : Found
  : Found;

type Hyphenated<Form> = Form extends `${infer Word}_${infer Rest}` ? `${Word}-${Hyphenated<Rest>}` : Form;

/** An empty `other` closes a select, so that only its listed cases are allowed. */
type CaseUse<Name, Form, Rest> = Form extends "other"
  ? Rest extends `}${string}`
    ? never
    : [Name, [string]]
  : [Name, [Form | Hyphenated<Form>]];

type KindsOf<Uses, Name> = Uses extends [Name, infer Kind] ? Kind : never;

/** A list can also choose a plural form, by its length. */
type TypeOf<Kinds> = "list" extends Kinds
  ? readonly string[]
  : "number" extends Kinds
    ? number
    : [Extract<Kinds, [string]>] extends [never]
      ? string
      : Extract<Kinds, [string]>[0];

/** A formatter gives words, so it cannot stand for a number or for a case. */
type FormattedType<Kinds, Formatter> = [Extract<Kinds, "text" | "list">] extends [never]
  ? never
  : Formatter extends (value: infer Value, context: never) => unknown
    ? Value
    : never;

type ValuesFor<Uses, Formatters> = {
  [Name in Extract<Uses, Use>[0]]: Name extends keyof Formatters
    ? FormattedType<KindsOf<Uses, Name>, Formatters[Name]>
    : TypeOf<KindsOf<Uses, Name>>;
};

/** The values that an ICU message needs. */
export type ValuesOf<Text, Formatters = object> = Text extends string
  ? ValuesFor<InWords<Text, [], never>, Formatters>
  : never;

/** In every game, these values of an event or a refusal are seats, and are shown as their players' names. */
interface SeatFormatters {
  player: (seat: Seat) => string;
  other: (seat: Seat) => string;
  players: (seats: readonly Seat[]) => string[];
}

type Section<Messages, Name extends string> = Messages extends Record<Name, infer Found> ? Found : object;

/** The values of each message in one section of a game's messages, by the message's key. */
type ValuesIn<Messages, Name extends string> = {
  [Key in keyof Section<Messages, Name>]: ValuesOf<
    Section<Messages, Name>[Key],
    SeatFormatters & Section<Messages, "formatters">
  >;
};

type Keyed<Values> = { [Key in keyof Values & string]: { key: Key } & Values[Key] }[keyof Values & string];

/**
 * The values of each event, by its key: those of its message, and any `details` that only the table's recap
 * reads.
 */
export type EventValues<Messages> = ValuesIn<Messages, "log"> & Section<Messages, "details">;

export type EventOf<Messages> = Keyed<EventValues<Messages>> & GameEvent;

/** The refusals that every game can give without a message of its own. */
export type SharedRefusal = { key: "notYourTurn"; player: Seat } | { key: "over" };

export type RefusalOf<Messages> = Keyed<ValuesIn<Messages, "refused">> | SharedRefusal;

export type MoveNameOf<Messages> = Keyed<ValuesIn<Messages, "moves">>;

/** Whether the message with a move's own name needs nothing but that move's fields. */
export type HasOwnName<Messages, Move extends { move: string }> = Move["move"] extends keyof ValuesIn<
  Messages,
  "moves"
>
  ? Move extends ValuesIn<Messages, "moves">[Move["move"]]
    ? true
    : false
  : false;

type AllOf<Union> = (Union extends unknown ? (value: Union) => void : never) extends (
  value: infer All,
) => void
  ? All
  : never;

type Logged<Values> = object extends Values
  ? [values?: Values & Omit<GameEvent, "key">]
  : [values: Values & Omit<GameEvent, "key">];

/** Adds a message to the chat. Where the key is one of several, it takes the values of them all. */
export type Log<Messages> = <Key extends keyof EventValues<Messages>>(
  key: Key,
  ...values: Logged<AllOf<EventValues<Messages>[Key]>>
) => void;
