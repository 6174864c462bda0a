// What `npx tstl -p tstl.json` compiles. The build makes an entry like this for each game.
import game from "./games/machi-koro/game";
import { runTable } from "./table/tts/run";

runTable(game);
