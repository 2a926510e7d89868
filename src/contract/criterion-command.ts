// A command is run, so only wording that plainly offers one counts. A criterion that merely speaks of one does not.

const SENTENCE_START = String.raw`(?:^|[.,;(|—–]|\s-|\n) ?[*_]{0,2}`;
const COLON = '[*_]{0,2}:[*_]{0,2}\\s?';
const ANY_SPAN = '`([^`]+)`';
/** Not the name of a file or a function, which the vaguer wordings may introduce too. */
const COMMAND_SPAN = '`((?:[\\w./-]+ |\\./)[^`]+|make|pytest|true|false)`';
const SUCCEEDS =
  '(?:(?:must )?(?:exits?|returns?) (?:with )?(?:code |status )?(?:0|zero)|passes|succeeds|must (?:pass|succeed))';

const FORMS = [
  `${SENTENCE_START}(?:command|cmd)${COLON}${ANY_SPAN}`,
  `${SENTENCE_START}(?:check|run|verify|verification)${COLON}${COMMAND_SPAN}`,
  String.raw`\b(?:decided|checked|verified) (?:by|with):? (?:running|(?:the )?command:?) ${ANY_SPAN}`,
  String.raw`\b(?:decided|checked|verified) by:? ${COMMAND_SPAN}`,
  String.raw`^(?:the command |running )?${COMMAND_SPAN} ${SUCCEEDS}\.?$`,
  String.raw`\n[*_]{0,2}command${COLON}([^\x60\n]+)$`,
].map((form) => new RegExp(form, 'i'));

/** The command that a criterion's text names as deciding it. */
export function commandIn(text: string): string | null {
  const command = FORMS.map((form) => form.exec(text)?.[1]).find(Boolean);
  return command?.replaceAll('\n', ' ').trim() || null;
}
