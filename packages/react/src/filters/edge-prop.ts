const EDGES = ['clamp', 'wrap', 'mirror', 'transparent'] as const;

/** The schema of a filter's `edge`, which says what lies outside its input. */
export const edgeProp = (usual: (typeof EDGES)[number]) => ({ type: 'enum', options: EDGES, default: usual }) as const;
