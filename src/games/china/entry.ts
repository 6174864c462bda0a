import { runTable } from "../../table/live/run";
import { chinaTable } from "./scene/table";
import { words } from "./text/en";

runTable(chinaTable(words));
