let latest = 0;

/** A number larger than every earlier one. Comparing stamps tells what has changed since a pass was drawn. */
export const nextStamp = (): number => ++latest;
