import { gate, type Scenario } from '../../support/gate.js';

/** What one rule finds in a run of the whole gate. */
export const findings = async (rule: string, scenario: Scenario) =>
  (await gate(scenario)).findings.filter((finding) => finding.rule === rule);
