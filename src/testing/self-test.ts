import { at } from "../engine/lists";
import type { TableDriver } from "./table-driver";

/** The twenty seconds that the host is told to expect. */
const SELF_TEST_FRAMES = 1200;

/** Runs the self-test as the host and returns its report. The notebook must hold exactly one report. */
export async function selfTestReport(driver: TableDriver): Promise<string> {
  const { label } = driver.tooling.table.words.table.selfTest;
  await driver.send({ do: "menu", color: at(driver.people, 0).color, label });
  await driver.send({ do: "settle", horizon: 1, limit: SELF_TEST_FRAMES });
  const pages = Object.values((await driver.save()).TabStates ?? {}).filter(({ title }) => title === label);
  if (pages.length !== 1) throw new Error(`The notebook has ${pages.length} reports.`);
  return at(pages, 0).body;
}
