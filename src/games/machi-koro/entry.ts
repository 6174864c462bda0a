import { runTable } from "../../table/live/run";
import { machiKoroTable } from "./scene/table";
import { words } from "./text/en";

runTable(machiKoroTable(words));
