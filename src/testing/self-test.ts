import { at } from "../engine/lists";
import type { TableDriver } from "./table-driver";

/** The twenty seconds that the host is told to expect. */
const SELF_TEST_FRAMES = 1200;

/** The host runs the self-test. It gives the report, of which the notebook must hold just one. */
export async function selfTestReport(driver: TableDriver): Promise<string> {
  const { label } = driver.tooling.table.words.table.selfTest;
  await driver.send({ do: "menu", color: at(driver.people, 0).color, label });
  await driver.send({ do: "settle", horizon: 1, limit: SELF_TEST_FRAMES });
  const pages = Object.values((await driver.save()).TabStates ?? {}).filter(({ title }) => title === label);
  if (pages.length !== 1) throw new Error(`The notebook has ${pages.length} reports.`);
  return at(pages, 0).body;
}
