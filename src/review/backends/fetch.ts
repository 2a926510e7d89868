import { HttpClient } from '@actions/http-client';
import { Agent, type Dispatcher, fetch as undiciFetch } from 'undici';

const direct = new Agent();

/** A model may be silent for longer than the 300 seconds that Node allows. Only `reviewer-timeout` ends the wait. */
const withoutTimeouts: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) =>
  dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);

/** `fetch` for a model's API, through the proxy that `https_proxy`, `http_proxy` and `no_proxy` name. */
export const modelFetch: typeof fetch = (input, init) => {
  const dispatcher = (new HttpClient().getAgentDispatcher(String(input)) ?? direct).compose(withoutTimeouts);
  // Node's own fetch takes only dispatchers of the undici version that it was built with.
  return (undiciFetch as unknown as typeof fetch)(input, { ...init, dispatcher } as unknown as RequestInit);
};
