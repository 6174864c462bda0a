// The parts of a script that word, measure and cut a text, compiled by themselves for texts.ts.
export { builtText } from "../../table/tts/speech";
export { extentOf, plainText } from "../../table/ui/player-text";
