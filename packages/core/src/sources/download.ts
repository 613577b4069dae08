import { Problem } from '../errors.js';
import type { CrossOrigin } from './cross-origin.js';

/** A URL short enough for a message. */
export const nameOf = (source: unknown): string =>
  typeof source === 'string'
    ? source.slice(0, source.startsWith('data:') ? 40 : 300)
    : ((source as File).name ?? 'the given source');

/**
 * Fetches a file that an element has asked for already, from the cache where that has it.
 * Gives nothing if the request is refused, as it is without CORS. Throws a Problem if the server answers with an error.
 */
export async function download(
  url: string,
  crossOrigin: CrossOrigin,
  cache: RequestCache,
): Promise<Response | undefined> {
  const credentials = crossOrigin === 'anonymous' ? 'same-origin' : 'include';
  const response = await fetch(url, { cache, credentials }).catch(() => undefined);
  // A plain <img> may have left a copy in the cache that lacks the CORS headers.
  if (!response?.ok && cache !== 'reload') return download(url, crossOrigin, 'reload');
  if (response && !response.ok) throw new Problem('load-failed', `${nameOf(url)} gave HTTP status ${response.status}`);
  return response;
}

export const unreachable = (url: string): Problem => new Problem('load-failed', `${nameOf(url)} could not be reached`);

export const withoutCors = (url: unknown): Problem =>
  new Problem('cors', `${nameOf(url)} comes from another origin without CORS headers, so it is shown with no effects`);
