export interface ReferenceField {
  name: string;
  type: string;
  /** Whether it also takes a function of the frame or a Motion value. */
  live: boolean;
  bounds?: string;
  default?: string;
  description: string;
  /** The interface or the constant that declares it. */
  owner: string;
}

/** One export of the package. */
export interface ReferenceEntry {
  name: string;
  entryPoint: string;
  group: string;
  description: string;
  signature?: string;
  sections: { title: string; fields: ReferenceField[] }[];
}

// Storybook writes this file as it starts. A story bundled alone shows no controls, and does without.
const [entries = []] = Object.values(
  import.meta.glob<ReferenceEntry[]>('../../.cache/reference/entries.json', {
    eager: true,
    exhaustive: true,
    import: 'default',
  }),
);

export const referenceOf = (name: string) => entries.find((entry) => entry.name === name);
