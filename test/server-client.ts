import { inject } from 'vitest';

export interface Switches {
  /** `when-asked` answers only a request that has an Origin header, with no Vary, as S3 does. */
  cors?: boolean | 'when-asked';
  /** Milliseconds before the answer. */
  delay?: number;
  /** Answers with this status and no body. */
  status?: number;
  cacheable?: boolean;
}

export interface LoggedRequest {
  url: string;
  origin?: string;
  range?: string;
}

/** A URL that no other test has used, for a path under /data/, /fixtures/ or /media/, and the requests made for it. */
export function servedFile(path: string, switches: Switches = {}, origin = inject('otherOrigin')) {
  const tag = crypto.randomUUID();
  const query = new URLSearchParams(Object.entries({ ...switches, tag }).map(([key, value]) => [key, String(value)]));
  return {
    url: `${origin}${path}?${query}`,
    requests: async (): Promise<LoggedRequest[]> => (await fetch(`${origin}/requests/${tag}`)).json(),
  };
}
