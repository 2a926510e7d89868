import { outputMask } from '../commands/environment.js';
import type { Secrets, Settings } from '../model/settings.js';
import { messageOf } from '../text/errors.js';
import { shortened } from '../text/phrases.js';
import type { Chat, ChatReply, TokenUsage, ToolResult } from './backends/chat.js';
import type { Reviewer } from './backends/index.js';
import type { FileView } from './file-view.js';
import { sendBack } from './instructions.js';
import { type Seen, TOOLS, useTool } from './tools.js';

/** Ends a reviewer that goes round in circles on a server that counts no tokens. */
const MAX_TURNS = 200;

/** Who reviews, and within which limits. */
export interface ReviewSetup {
  reviewer: Reviewer;
  settings: Pick<Settings, 'reviewerTimeout' | 'reviewerTokenBudget'>;
  secrets: Secrets;
}

/** What passed between us and the reviewer, with secrets masked. */
export interface ReviewLog {
  exchanges: { reply: string; objections: string[] }[];
  toolCalls: string[];
  rejectedCitations: string[];
  usage: TokenUsage | null;
  seconds: number;
}

/** One review. All its conversations share its time, its tokens and its log. */
export interface Session extends ReviewSetup {
  started: number;
  deadline: number;
  log: ReviewLog;
  mask(text: string): string;
}

/** An answer that was held against the files. */
export interface Checked {
  /** What the reviewer must put right. */
  objections: string[];
  /** Each bad citation, with what is wrong with it. */
  rejected: string[];
}

export interface Question<Answer extends Checked> {
  instructions: string;
  prompt: string;
  view: FileView;
  /** `seen` is null for a reviewer with its own tools. `faults` are those of the reply's form. */
  check(reply: string, seen: Seen | null): Promise<Answer | { faults: string[] }>;
}

/** The conversation ended without a usable answer. */
class NoAnswer extends Error {}

interface Conversation extends Session {
  chat: Chat;
  view: FileView;
  seen: Seen;
}

export function startSession({ reviewer, settings, secrets }: ReviewSetup): Session {
  const started = Date.now();
  const log: ReviewLog = { exchanges: [], toolCalls: [], rejectedCitations: [], usage: null, seconds: 0 };
  const deadline = started + settings.reviewerTimeout * 1000;
  return { reviewer, settings, secrets, started, deadline, log, mask: outputMask(secrets) };
}

function causesOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? ` ${causesOf(error.cause)}` : '';
  return `${messageOf(error).replace(/\.?$/, '.')}${cause}`;
}

function refuseOverspent({ log: { usage }, settings: { reviewerTokenBudget } }: Session): void {
  if (usage && usage.tokens - usage.cachedTokens > reviewerTokenBudget)
    throw new NoAnswer(`It spent its tokens: \`reviewer-token-budget\` is ${reviewerTokenBudget}.`);
}

async function takeTurn(conversation: Conversation, input: string | ToolResult[]): Promise<ChatReply> {
  const { chat, deadline, log, settings, mask } = conversation;
  refuseOverspent(conversation);
  // Files are masked already. This covers the report, the contract, names and whatever else a message quotes.
  const masked =
    typeof input === 'string' ? mask(input) : input.map((result) => ({ ...result, text: mask(result.text) }));
  const turn = await chat(masked).catch((error: unknown) => {
    // A timer may fire a moment early.
    const isLate = Date.now() >= deadline - 50;
    throw new NoAnswer(
      isLate
        ? `It ran out of time: \`reviewer-timeout\` is ${settings.reviewerTimeout} s.`
        : shortened(mask(causesOf(error)), 400),
    );
  });
  if (turn.usage) {
    const { tokens = 0, cachedTokens = 0 } = log.usage ?? {};
    log.usage = { tokens: tokens + turn.usage.tokens, cachedTokens: cachedTokens + turn.usage.cachedTokens };
    refuseOverspent(conversation);
  }
  if (turn.stop === 'ended') return turn;
  log.exchanges.push({ reply: mask(turn.text), objections: [] });
  throw new NoAnswer(turn.stop === 'refused' ? 'It refused.' : "Its reply was cut off at the model's limit.");
}

/** Serves the reviewer's tool calls until it replies. */
async function replyTo(conversation: Conversation, message: string): Promise<string> {
  const { log, mask } = conversation;
  let input: string | ToolResult[] = message;
  for (let turns = 0; turns < MAX_TURNS; turns += 1) {
    const { text, calls } = await takeTurn(conversation, input);
    if (calls.length === 0) return text;
    input = [];
    for (const call of calls) {
      log.toolCalls.push(shortened(mask(`${call.name} ${JSON.stringify(call.input)}`), 300));
      input.push(await useTool(call, conversation));
    }
  }
  throw new NoAnswer(`It gave no answer in ${MAX_TURNS} turns.`);
}

/** An answer is sent back once for its form, and once for its citations and coverage. */
async function examine<Answer extends Checked>(
  conversation: Conversation,
  question: Question<Answer>,
): Promise<Answer> {
  const { reviewer, seen, log, mask } = conversation;
  const sentBack = { form: false, substance: false };
  for (let message = question.prompt; ; ) {
    const reply = await replyTo(conversation, message);
    const checked = await question.check(reply, reviewer.hasTools ? seen : null);
    const objections = ('faults' in checked ? checked.faults : checked.objections).map(mask);
    log.exchanges.push({ reply: mask(reply), objections });
    if ('faults' in checked) {
      if (sentBack.form) throw new NoAnswer(`Its answer is malformed. ${shortened(objections[0] ?? '', 300)}`);
      sentBack.form = true;
    } else {
      log.rejectedCitations.push(...checked.rejected.map(mask));
      if (objections.length === 0 || sentBack.substance) return checked;
      sentBack.substance = true;
    }
    message = sendBack(objections);
  }
}

/** Puts a question in a fresh conversation. Whatever goes wrong on the reviewer's side ends in a failure. */
export async function converse<Answer extends Checked>(
  session: Session,
  question: Question<Answer>,
): Promise<{ assessed: Answer } | { failure: string }> {
  const { reviewer, deadline, log, started } = session;
  const { instructions, view } = question;
  const chat = await reviewer.open({ instructions, tools: TOOLS.map(({ use: _, ...spec }) => spec), view, deadline });
  try {
    return { assessed: await examine({ ...session, chat, view, seen: new Map() }, question) };
  } catch (error) {
    if (error instanceof NoAnswer) return { failure: error.message };
    throw error;
  } finally {
    log.seconds = Math.round((Date.now() - started) / 100) / 10;
  }
}
