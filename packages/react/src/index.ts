export { checkLut, KERNEL_PRESETS, UndulaError } from '../../core/src/index.js';
export type {
  BlendMode,
  CameraStatus,
  CanvasDraw,
  CaptureOptions,
  EffectContext,
  EffectPass,
  ErrorCode,
  Frame,
  GLLayerDrawing,
  GLLayerSetup,
  Hit,
  ImageSource,
  KernelInput,
  KernelPreset,
  Live,
  MaterialChanges,
  ModelInfo,
  ModelProgress,
  ModelSource,
  OrbitHandle,
  OrbitState,
  PixelHandle,
  PixelOptions,
  PlaybackStatus,
  Point,
  PointerProps,
  PropSpec,
  Rect,
  Schema,
  SnapshotOptions,
  Vector,
} from '../../core/src/index.js';

export { useCanvas, useFrame } from './canvas/hooks.js';
export type { CanvasHandle } from './canvas/stage-context.js';
export { WebGLCanvas, type WebGLCanvasProps } from './canvas/webgl-canvas.js';

export type { FilterProps, PictureComponent, PictureProps } from './define/component.js';
export { defineFilter } from './define/define-filter.js';
export { defineMultiPassFilter } from './define/define-multi-pass-filter.js';
export { defineTexture } from './define/define-texture.js';

export { ImageTexture, type ImageTextureProps } from './sources/image-texture.js';
export { useWebcam, type Webcam, type WebcamOptions } from './sources/use-webcam.js';
export { VideoTexture, type VideoTextureProps } from './sources/video-texture.js';
export { WebcamTexture, type WebcamTextureProps } from './sources/webcam-texture.js';
export { CanvasTexture, type CanvasTextureHandle, type CanvasTextureProps } from './sources/canvas-texture.js';
export { FlipbookTexture, type FlipbookTextureProps } from './sources/flipbook-texture.js';
export { PixelTexture, type PixelTextureProps } from './sources/pixel-texture.js';
export { TextTexture, type TextTextureProps } from './sources/text-texture.js';

export { ConvolutionFilter } from './filters/convolution-filter.js';

export { BrightnessFilter } from './filters/color/brightness-filter.js';
export { ChromaKeyFilter } from './filters/color/chroma-key-filter.js';
export { ColorMatrixFilter, type ColorMatrix } from './filters/color/color-matrix-filter.js';
export { ContrastFilter } from './filters/color/contrast-filter.js';
export { CurvesFilter } from './filters/color/curves-filter.js';
export { DitherFilter } from './filters/color/dither-filter.js';
export { DuotoneFilter } from './filters/color/duotone-filter.js';
export { ExposureFilter } from './filters/color/exposure-filter.js';
export { GrainFilter } from './filters/color/grain-filter.js';
export { GrayscaleFilter } from './filters/color/grayscale-filter.js';
export { HueRotateFilter } from './filters/color/hue-rotate-filter.js';
export { InvertFilter } from './filters/color/invert-filter.js';
export { LutFilter } from './filters/color/lut-filter.js';
export { PosterizeFilter } from './filters/color/posterize-filter.js';
export { SaturateFilter } from './filters/color/saturate-filter.js';
export { SepiaFilter } from './filters/color/sepia-filter.js';
export { TemperatureFilter } from './filters/color/temperature-filter.js';
export { ThresholdFilter } from './filters/color/threshold-filter.js';
export { VignetteFilter } from './filters/color/vignette-filter.js';

export { BloomFilter } from './filters/neighbourhood/bloom-filter.js';
export { BlurFilter } from './filters/neighbourhood/blur-filter.js';
export { DropShadowFilter } from './filters/neighbourhood/drop-shadow-filter.js';
export { EdgeFilter } from './filters/neighbourhood/edge-filter.js';
export { GlareFilter } from './filters/neighbourhood/glare-filter.js';
export { MedianFilter } from './filters/neighbourhood/median-filter.js';
export { MotionBlurFilter } from './filters/neighbourhood/motion-blur-filter.js';
export { ProgressiveBlurFilter } from './filters/neighbourhood/progressive-blur-filter.js';
export { UnsharpFilter } from './filters/neighbourhood/unsharp-filter.js';
export { ZoomBlurFilter } from './filters/neighbourhood/zoom-blur-filter.js';

export { ColorTexture } from './textures/color-texture.js';
export { FireTexture } from './textures/fire-texture.js';
export { GradientTexture } from './textures/gradient-texture.js';
export { MeshGradientTexture } from './textures/mesh-gradient-texture.js';
export { NoiseTexture } from './textures/noise-texture.js';
export { ShaderTexture } from './textures/shader-texture.js';
export { SmokeTexture } from './textures/smoke-texture.js';

export { BulgeFilter } from './filters/warp/bulge-filter.js';
export { DisplaceFilter } from './filters/warp/displace-filter.js';
export { GlassFilter } from './filters/warp/glass-filter.js';
export { KaleidoscopeFilter } from './filters/warp/kaleidoscope-filter.js';
export { SwirlFilter } from './filters/warp/swirl-filter.js';
export { TransformFilter } from './filters/warp/transform-filter.js';

export { AsciiFilter } from './filters/style/ascii-filter.js';
export { ChromaticFilter } from './filters/style/chromatic-filter.js';
export { GlitchFilter } from './filters/style/glitch-filter.js';
export { HalftoneFilter } from './filters/style/halftone-filter.js';
export { PixelateFilter } from './filters/style/pixelate-filter.js';

export { TrailFilter } from './filters/memory/trail-filter.js';
export { WaterFilter, type WaterHandle } from './filters/memory/water-filter.js';

export { RippleMesh, type RippleHandle } from './meshes/ripple-mesh.js';
export { defineMesh, type MeshComponent, type MeshProps } from './meshes/define-mesh.js';
export { FlagMesh } from './meshes/flag-mesh.js';
export { ModelMesh, type ModelMeshProps } from './meshes/model-mesh.js';
export { BoxMesh, CylinderMesh, Mesh, PlaneMesh, SphereMesh, TorusMesh } from './meshes/solids.js';

export { Camera } from './scene/camera.js';
export { Environment } from './scene/environment.js';
export { Group } from './scene/group.js';
export { Hotspot, type HotspotProps } from './scene/hotspot.js';
export { AmbientLight, ContactShadow, DirectionalLight, PointLight } from './scene/lights.js';
export { OrbitControls } from './scene/orbit-controls.js';
export { Scene } from './scene/scene.js';

export { Stats, type StatsProps } from './tools/stats.js';

export { GLLayer } from './composing/gl-layer.js';
export { Layer, type LayerProps } from './composing/layer.js';
export { Transition, type TransitionProps } from './composing/transition.js';
export type { TransitionEffect, TransitionName } from './composing/transition-effects.js';

export { CircleShape } from './shapes/circle-shape.js';
export type { ShapeProps } from './shapes/create-shape.js';
export { GroupShape } from './shapes/group-shape.js';
export { PolygonShape } from './shapes/polygon-shape.js';
export { RectShape } from './shapes/rect-shape.js';
