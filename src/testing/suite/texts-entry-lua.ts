// The parts of a script that word, measure and cut a text, compiled by themselves for texts.ts.
import { builtText } from "../../table/tts/speech";
import { extentOf, plainText } from "../../table/ui/player-text";

export const probed = { builtText, extentOf, plainText };
