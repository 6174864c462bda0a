import { at } from "../../engine/lists";
import type { Party } from "./party";

/** The twenty seconds that the host is told to expect. */
const SELF_TEST_FRAMES = 1200;

/** The host runs the self-test. It gives the report, of which the notebook must hold just one. */
export async function selfTestReport(party: Party): Promise<string> {
  const { label } = party.kit.table.words.table.selfTest;
  await party.send({ do: "menu", color: at(party.people, 0).color, label });
  await party.send({ do: "settle", horizon: 1, limit: SELF_TEST_FRAMES });
  const pages = Object.values((await party.save()).TabStates ?? {}).filter(({ title }) => title === label);
  if (pages.length !== 1) throw new Error(`The notebook has ${pages.length} reports.`);
  return at(pages, 0).body;
}
