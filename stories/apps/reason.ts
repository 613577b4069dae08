import { UndulaError } from 'undula';

/** What went wrong, without the component's name and the advice that are meant for a programmer. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof UndulaError) return thrown.reason;
  return thrown instanceof Error ? thrown.message : String(thrown);
}
