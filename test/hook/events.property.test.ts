import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readEvent, recogniseCaller } from '../../src/hook/agents/index.js';
import { CannotRunError } from '../../src/text/errors.js';
import { PROPERTY } from '../support/property.js';

const field = fc.constantFrom(
  ...'hook_event_name session_id sessionId conversation_id turn_id cwd workspace_roots stopReason'.split(' '),
  ...'status loop_count text prompt prompt_response last_assistant_message stop_hook_active'.split(' '),
);
const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom('Stop', 'stop', 'AfterAgent', 'constructor'));

it('reads any input as an event, or refuses it with a clear error', () => {
  const event = fc.dictionary(field, value, { maxKeys: 4 }).map((fields) => JSON.stringify(fields));
  fc.assert(
    fc.property(fc.oneof(event, fc.json(), fc.string()), (input) => {
      let type: string;
      try {
        const { protocol, payload } = recogniseCaller(input);
        ({ type } = readEvent(protocol, payload));
      } catch (error) {
        return void expect(error).toBeInstanceOf(CannotRunError);
      }
      expect(['prompt', 'response', 'stop', 'abort', 'other']).toContain(type);
    }),
    PROPERTY,
  );
});
