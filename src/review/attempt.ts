import { outputMask } from '../commands/environment.js';
import type { Secrets, Settings } from '../model/settings.js';
import { messageOf } from '../text/errors.js';
import { shortened } from '../text/phrases.js';
import { readAnswer } from './answer.js';
import { type Assessed, assess } from './assess.js';
import type { Chat, ChatReply, TokenUsage, ToolResult } from './backends/chat.js';
import type { Reviewer } from './backends/index.js';
import type { Brief } from './brief.js';
import { instructions, sendBack } from './instructions.js';
import { writePrompt } from './prompt.js';
import { gapsIn } from './questions.js';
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

export type Attempt = ReviewLog & ({ assessed: Assessed } | { failure: string });

/** The review ended without a usable answer. */
class NoAnswer extends Error {}

interface Conversation {
  brief: Brief;
  setup: ReviewSetup;
  chat: Chat;
  deadline: number;
  seen: Seen;
  log: ReviewLog;
  mask(text: string): string;
}

function causesOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? ` ${causesOf(error.cause)}` : '';
  return `${messageOf(error).replace(/\.?$/, '.')}${cause}`;
}

async function takeTurn(
  { chat, deadline, log, setup, mask }: Conversation,
  input: string | ToolResult[],
): Promise<ChatReply> {
  const { reviewerTimeout, reviewerTokenBudget } = setup.settings;
  // Files are masked already. This covers the report, the contract, names and whatever else a message quotes.
  const masked =
    typeof input === 'string' ? mask(input) : input.map((result) => ({ ...result, text: mask(result.text) }));
  const turn = await chat(masked).catch((error: unknown) => {
    // A timer may fire a moment early.
    const isLate = Date.now() >= deadline - 50;
    throw new NoAnswer(
      isLate
        ? `It ran out of time: \`reviewer-timeout\` is ${reviewerTimeout} s.`
        : shortened(mask(causesOf(error)), 400),
    );
  });
  if (turn.usage) {
    const { tokens = 0, cachedTokens = 0 } = log.usage ?? {};
    log.usage = { tokens: tokens + turn.usage.tokens, cachedTokens: cachedTokens + turn.usage.cachedTokens };
    if (log.usage.tokens - log.usage.cachedTokens > reviewerTokenBudget) {
      throw new NoAnswer(`It spent its tokens: \`reviewer-token-budget\` is ${reviewerTokenBudget}.`);
    }
  }
  if (turn.stop === 'ended') return turn;
  log.exchanges.push({ reply: mask(turn.text), objections: [] });
  throw new NoAnswer(turn.stop === 'refused' ? 'It refused.' : "Its reply was cut off at the model's limit.");
}

/** Serves the reviewer's tool calls until it replies. */
async function replyTo(conversation: Conversation, message: string): Promise<string> {
  const { brief, seen, log, mask } = conversation;
  let input: string | ToolResult[] = message;
  for (let turns = 0; turns < MAX_TURNS; turns += 1) {
    const { text, calls } = await takeTurn(conversation, input);
    if (calls.length === 0) return text;
    input = [];
    for (const call of calls) {
      log.toolCalls.push(shortened(mask(`${call.name} ${JSON.stringify(call.input)}`), 300));
      input.push(await useTool(call, { view: brief.view, seen }));
    }
  }
  throw new NoAnswer(`It gave no answer in ${MAX_TURNS} turns.`);
}

/** An answer is sent back once for its form, and once for its citations and coverage. */
async function examine(conversation: Conversation): Promise<Assessed> {
  const { brief, seen, log, mask } = conversation;
  const { hasTools } = conversation.setup.reviewer;
  const sentBack = { form: false, substance: false };
  for (let message = await writePrompt(brief, hasTools); ; ) {
    const reply = await replyTo(conversation, message);
    const read = readAnswer(reply);
    const faults = 'faults' in read ? read.faults : gapsIn(read.answer, brief);
    const assessed =
      'answer' in read && faults.length === 0 ? await assess(brief, read.answer, hasTools ? seen : null, mask) : null;
    const objections = (assessed?.objections ?? faults).map(mask);
    log.exchanges.push({ reply: mask(reply), objections });
    log.rejectedCitations.push(...(assessed?.rejected.map(mask) ?? []));
    if (assessed && (objections.length === 0 || sentBack.substance)) return assessed;
    if (!assessed && sentBack.form)
      throw new NoAnswer(`Its answer is malformed. ${shortened(objections[0] ?? '', 300)}`);
    sentBack[assessed ? 'substance' : 'form'] = true;
    message = sendBack(objections);
  }
}

/** One review. Whatever goes wrong on the reviewer's side ends in a failure, which is no approval. */
export async function askReviewer(brief: Brief, setup: ReviewSetup): Promise<Attempt> {
  const started = Date.now();
  const deadline = started + setup.settings.reviewerTimeout * 1000;
  const { reviewer, secrets } = setup;
  const log: ReviewLog = { exchanges: [], toolCalls: [], rejectedCitations: [], usage: null, seconds: 0 };
  const chat = await reviewer.open({
    instructions: instructions(reviewer.hasTools),
    tools: TOOLS.map(({ use: _, ...spec }) => spec),
    view: brief.view,
    deadline,
  });
  const outcome = await examine({
    brief,
    setup,
    chat,
    deadline,
    seen: new Map(),
    log,
    mask: outputMask(secrets),
  }).then(
    (assessed) => ({ assessed }),
    (error: unknown) => {
      if (error instanceof NoAnswer) return { failure: error.message };
      throw error;
    },
  );
  return { ...log, ...outcome, seconds: Math.round((Date.now() - started) / 100) / 10 };
}
