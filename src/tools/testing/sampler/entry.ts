import { runTable } from "../../../table/live/run";
import { builtSpeech } from "../../../table/live/speech";
import { samplerTable } from "./table";

runTable(samplerTable(builtSpeech<object>().table));
