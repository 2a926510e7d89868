import { VERSION } from '../model/project.js';
import type { Evidence, JudgedClaim, Result } from '../model/result.js';
import { doubtOf, factOf, whereSaid } from './facts.js';
import { evidenceOf, headline } from './headline.js';
import { inertJson } from './json.js';
import { encodedPath } from './links.js';

interface Alert {
  ruleId: string;
  level: 'error' | 'warning' | 'note';
  text: string;
  evidence: readonly Evidence[];
}

/** Code scanning refuses a run of more than 25,000 results, and shows only the first 5,000. */
const MAX_UNCHECKED = 1000;

function claimAlert(claim: JudgedClaim): Alert {
  const { kind, verdict, suspect, blocking, text, evidence } = claim;
  const { title, question } = doubtOf(claim);
  return {
    ruleId: kind,
    level: blocking ? 'error' : verdict === 'contradicted' || suspect ? 'warning' : 'note',
    text: suspect
      ? `${title}. ${question} ${factOf(claim)} Said: "${text}"`
      : `${factOf(claim)} The claim "${text}" is ${verdict}.`,
    evidence,
  };
}

function alertsOf({ claims, findings, unchecked }: Result): Alert[] {
  return [
    ...claims.filter((claim) => claim.verdict !== 'verified').map(claimAlert),
    ...findings.map((f): Alert => ({ ruleId: f.rule, level: f.level, text: f.message, evidence: evidenceOf(f) })),
    ...unchecked.slice(0, MAX_UNCHECKED).map(
      (one): Alert => ({
        ruleId: 'unchecked',
        level: 'note',
        text: `Not checked: "${one.text}" (${whereSaid(one)})`,
        evidence: [],
      }),
    ),
  ];
}

function location(evidence: readonly Evidence[]): object {
  const place = evidence.find(({ at = 'head' }) => at === 'head') ?? evidence.find(({ at }) => at === 'base');
  // Code scanning rejects a result without a location, so one about the whole change points at the root.
  const artifactLocation = { uri: place ? encodedPath(place.path) : '.', uriBaseId: '%SRCROOT%' };
  const hasLine = place?.line && place.at !== 'base';
  return { physicalLocation: { artifactLocation, ...(hasLine ? { region: { startLine: place.line } } : {}) } };
}

/** SARIF reads square brackets in a message as a link, and braces as a placeholder. */
function messageText(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

export function renderSarif(result: Result): string {
  const alerts = alertsOf(result);
  const ruleIds = [...new Set(alerts.map(({ ruleId }) => ruleId))];
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'claimcheck', version: VERSION, rules: ruleIds.map((id) => ({ id })) } },
        results: alerts.map(({ ruleId, level, text, evidence }) => ({
          ruleId,
          ruleIndex: ruleIds.indexOf(ruleId),
          level,
          message: { text: messageText(text) },
          locations: [location(evidence)],
        })),
        properties: { conclusion: result.conclusion, headline: headline(result) },
      },
    ],
  });
}
