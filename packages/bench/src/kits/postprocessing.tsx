import { EffectComposer } from '@react-three/postprocessing';
import type { Effect, Pass } from 'postprocessing';
import { UnsignedByteType } from 'three';

/** postprocessing with 8-bit buffers, no MSAA and no depth. Neighbouring effects merge into one pass. */
export const composer = (steps: (Effect | Pass)[]) => (
  <EffectComposer multisampling={0} frameBufferType={UnsignedByteType} depthBuffer={false} autoClear={false}>
    {steps.map((step, index) => (
      <primitive key={index} object={step} />
    ))}
  </EffectComposer>
);
