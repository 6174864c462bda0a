// The build compiles one language's catalogues to Lua, and puts them in front of the script.
import { type Grammar, type Joiners, joinersOf } from "../messages/grammar";
import type { TextOf } from "../messages/words";

declare const TABLEWRIGHT_GRAMMAR: Grammar;
declare function TABLEWRIGHT_TEXT(join: Joiners): unknown;

export function builtText(): TextOf<object> {
  return TABLEWRIGHT_TEXT(joinersOf(TABLEWRIGHT_GRAMMAR)) as TextOf<object>;
}
