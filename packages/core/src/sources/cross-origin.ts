export type CrossOrigin = 'anonymous' | 'use-credentials';

export const CROSS_ORIGIN_PROP = {
  type: 'enum',
  options: ['anonymous', 'use-credentials'],
  default: 'anonymous',
} as const;
