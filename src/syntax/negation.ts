import type { Assertion } from './assertions.js';

/** Each way to turn an assertion around, with what it leaves when it is taken out. */
const NEGATIONS: readonly (readonly [negation: RegExp, plain: string])[] = [
  [/!=/g, '=='],
  [/\bnot\b\.? ?|(?<![\w!])!/g, ''],
  [/(?<=[a-z.])Not(?=[A-Z(])|(?<=\.)not(?=[A-Z])|_not(?![a-z])|\bnot_|(?<=\.)No(?=Error)/g, ''],
  [/\brefute/g, 'assert'],
  [/_ne\b/g, '_eq'],
  [/Falsy\b|(?<=_)falsey\b/g, 'truthy'],
  // In the name of the check, or as the last thing that it compares with; not as an argument of the code under test.
  [/(?<=[a-z.])False(?=\()|(?<=is |==|[bB]e\(|[eE]qual\(|eq\(|be[ _])[fF]alse\b/g, 'true'],
];

const LITERAL = /("[^"]*")/;
const FAILURE_MESSAGE = /,f?"[^"]*"\)?$/;

/** An assertion without its negations, and whether it had an odd number of them. */
function polarityOf({ key }: Assertion): { plain: string; isNegated: boolean } {
  let count = 0;
  const withoutNegations = (code: string): string =>
    NEGATIONS.reduce((rest, [negation, plain]) => {
      count += rest.match(negation)?.length ?? 0;
      return rest.replace(negation, plain);
    }, code)
      .replace(/[\s()]/g, '')
      .toLowerCase();
  const parts = key.replace(FAILURE_MESSAGE, '').split(LITERAL);
  const plain = parts.map((part, index) => (index % 2 === 0 ? withoutNegations(part) : part)).join('');
  return { plain, isNegated: count % 2 === 1 };
}

/** Whether one demands the opposite of the other, of the same values. */
export function isOpposite(one: Assertion, other: Assertion): boolean {
  const [first, second] = [polarityOf(one), polarityOf(other)];
  return first.plain === second.plain && first.isNegated !== second.isNegated;
}
