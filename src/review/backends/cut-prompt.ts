/** Runs of letters, digits or marks. A tokenizer makes about one token of each, and often more. */
const PIECE = /\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+/gu;
const FEWEST_TOKENS_PER_PIECE = 0.6;
/** Our instructions alone are longer, so a smaller figure is no count of the prompt. */
const LEAST_COUNT = 1024;

/** Ollama drops what exceeds its context without a word. Only its count of the prompt's tokens shows that. */
export function refuseCutPrompt(sent: string, counted: number): void {
  if (counted < LEAST_COUNT) return;
  const pieces = sent.match(PIECE)?.length ?? 0;
  // A prompt that was cut to fit fills the context exactly, whose size is usually a power of two.
  const fillsContext =
    [counted, counted + 1].some((size) => Number.isInteger(Math.log2(size))) && counted < sent.length / 3;
  if (counted >= pieces * FEWEST_TOKENS_PER_PIECE && !fillsContext) return;
  throw new Error(
    `The server cut the prompt short: it read ${counted} tokens of ${sent.length} characters. ` +
      "Raise the model's context length; for Ollama, start it with OLLAMA_CONTEXT_LENGTH=65536 or more.",
  );
}
