declare module 'gl-react-dom' {
  import type { ComponentType, ReactNode } from 'react';

  export const Surface: ComponentType<{
    width: number;
    height: number;
    pixelRatio: number;
    webglContextAttributes: WebGLContextAttributes;
    preload: string[];
    onLoad: () => void;
    children: ReactNode;
  }>;
}
