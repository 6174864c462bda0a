import { runTable } from "../../table/live/run";
import { macaoCardsTable } from "./scene/table";
import { words } from "./text/en";

runTable(macaoCardsTable(words));
