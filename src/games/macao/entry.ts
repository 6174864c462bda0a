import { runTable } from "../../table/live/run";
import { macaoTable } from "./scene/table";
import { words } from "./text/en";

runTable(macaoTable(words));
