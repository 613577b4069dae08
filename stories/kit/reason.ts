import { UndulaError } from 'undula';

/** What went wrong as a sentence, without the component's name and the advice that are meant for a programmer. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof UndulaError) return `${thrown.reason.replace(/^[a-z]+(?= )/, capitalised)}.`;
  return thrown instanceof Error ? thrown.message : String(thrown);
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
