import { runTable } from "../../table/live/run";
import { chinatownTable } from "./scene/table";
import { words } from "./text/en";

runTable(chinatownTable(words));
