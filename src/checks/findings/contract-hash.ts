import { hashBreach } from '../../contract/breach.js';
import { ask, type Inquiry } from '../../model/facts.js';
import type { FindingRule, Observation } from '../check.js';
import { placeInContract } from '../shared/contract-line.js';

export const contractHash: FindingRule = {
  id: 'contract-hash',
  level: 'error',
  about: "The contract is not the locked one, or the report does not carry the contract's hash.",
  *find({ texts }): Inquiry<Observation[]> {
    const contract = yield* ask('contract', null);
    const message = contract && hashBreach(contract, texts);
    const evasions = (yield* ask('breaches', null)).map((breach) => ({ message: breach, path: null, line: null }));
    return contract && message ? [...evasions, { message, ...placeInContract(contract, null) }] : evasions;
  },
};
