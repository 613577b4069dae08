import { useState } from 'react';
import { ConvolutionFilter, RippleMesh, VideoTexture, WebGLCanvas } from 'undula';

const KERNELS = ['sharpen', 'identity', 'gaussianBlur', 'emboss', 'edge'] as const;

const SLIDERS = [
  { prop: 'amplitude', label: 'Amplitude', max: 0.15, step: 0.005 },
  { prop: 'frequency', label: 'Frequency', max: 15, step: 0.5 },
  { prop: 'speed', label: 'Speed', max: 10, step: 0.5 },
  { prop: 'decay', label: 'Decay', max: 4, step: 0.1 },
] as const;

export function Playground() {
  const [ripple, setRipple] = useState({ amplitude: 0.04, frequency: 6, speed: 3, decay: 0.6 });
  const [kernel, setKernel] = useState<(typeof KERNELS)[number]>('sharpen');

  const code = `<WebGLCanvas alt="City lights reflected in a harbour">
  <RippleMesh ${SLIDERS.map(({ prop }) => `${prop}={${ripple[prop]}}`).join(' ')}>
    <ConvolutionFilter kernel="${kernel}">
      <VideoTexture src="/media/clip.mp4" />
    </ConvolutionFilter>
  </RippleMesh>
</WebGLCanvas>`;

  return (
    <main>
      <header>
        <h1>Ripple playground</h1>
        <p>A video, a kernel and a wave. Each is a React component, and each control sets one prop.</p>
      </header>

      <WebGLCanvas className="picture" alt="City lights reflected in a harbour">
        <RippleMesh {...ripple}>
          <ConvolutionFilter kernel={kernel}>
            <VideoTexture src="/media/clip.mp4" poster="/media/clip-poster.jpg" />
          </ConvolutionFilter>
        </RippleMesh>
      </WebGLCanvas>

      <form>
        {SLIDERS.map(({ prop, label, max, step }) => (
          <label key={prop} htmlFor={prop}>
            {label}
            <output>{ripple[prop]}</output>
            <input
              id={prop}
              type="range"
              max={max}
              step={step}
              value={ripple[prop]}
              onChange={(event) => setRipple({ ...ripple, [prop]: event.target.valueAsNumber })}
            />
          </label>
        ))}
        <label>
          Kernel
          <select value={kernel} onChange={(event) => setKernel(KERNELS[event.target.selectedIndex])}>
            {KERNELS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </form>

      <pre tabIndex={0}>{code}</pre>
    </main>
  );
}
