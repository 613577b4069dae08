import { Problem, UndulaError } from './errors.js';

/** What `component` has thrown, in the shape of every error that users get. */
export function toUndulaError(component: string, thrown: unknown): UndulaError {
  if (thrown instanceof UndulaError) return thrown;
  if (!(thrown instanceof Problem))
    return new UndulaError('callback-failed', component, `a function threw ${String(thrown)}`, thrown);
  const { code, message, cause } = thrown;
  // Browsers refuse pixels from another origin by throwing.
  const isRefusal = code === 'decode-failed' && (cause as Error | undefined)?.name === 'SecurityError';
  return isRefusal
    ? new UndulaError('cors', component, `${message} without CORS`, cause)
    : new UndulaError(code, component, message, cause);
}
