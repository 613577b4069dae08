export { radians } from './angles.js';
export { isWebKitGtk } from './browser.js';
export type { BlendMode } from './composing/blend-modes.js';
export { glLayerDefinition, type GLLayerDrawing, type GLLayerSchema, type GLLayerSetup } from './composing/gl-layer.js';
export { layerDefinition, type LayerSchema } from './composing/layer.js';
export { slideDefinition, transitionDefinition, type TransitionBehaviour } from './composing/transition.js';
export { ON_PIXELS } from './composing/transition-source.js';
export type { EffectContext } from './effects/effect.js';
export { filterDefinition, type FilterSpec } from './effects/filter.js';
export { multiPassDefinition, type EffectPass, type MultiPassSpec } from './effects/multi-pass.js';
export { textureDefinition, type TextureSpec } from './effects/texture.js';
export { Problem, UndulaError, type ErrorCode } from './errors.js';
export { allOf, listen, type Cleanup } from './events.js';
export { ATLAS_COLUMNS, GlyphAtlas, parseGlyphs } from './generated/glyph-atlas.js';
export { parseShadertoy } from './generated/shadertoy-source.js';
export { shadertoyDefinition } from './generated/shadertoy.js';
export { bytesHeldBy } from './gl/holdings.js';
export { convolutionDefinition } from './kernels/convolution.js';
export { KERNEL_PRESETS, type KernelInput, type KernelPreset } from './kernels/presets.js';
export { checkLut } from './lut/check-lut.js';
export { LutLoader, parseLutSource } from './lut/lut-loader.js';
export { CURVE_ENTRIES, CurvesTexture } from './lut/textures.js';
export { parseToneCurve, toneCurve } from './lut/tone-curve.js';
export type { SheetSchema } from './mesh/sheet-view.js';
export { sheetDefinition, type SheetSpec } from './mesh/sheet.js';
export type { ModelProgress, ModelSource } from './models/model.js';
export { onDemand, upkeep } from './on-demand.js';
export { capture } from './output/capture.js';
export { checkQuality, rethrow } from './output/checks.js';
export { planesOf } from './output/decoded-planes.js';
export { imageEncoder } from './output/image-file.js';
export { outputMethods, stageOf } from './output/methods.js';
export {
  DEFAULT_FPS,
  type CaptureOptions,
  type ImageOptions,
  type OutputMethods,
  type PixelOptions,
  type SnapshotOptions,
} from './output/options.js';
export { drawPixels } from './output/pixels.js';
export { feedsOf, nodesInUse } from './output/readiness.js';
export { SteppedVideo, type Clip, type ClipFrame, type ClipOpener } from './output/stepped-video.js';
export { checkStudioOptions, Studio, type StudioOptions } from './output/studio.js';
export { abortable, nextTask } from './output/timer.js';
export { VIDEO_COLORS, VideoPlanes } from './output/video-planes.js';
export { canvasDefinition } from './page/canvas-definition.js';
export { WRAP_SECONDS } from './page/clock.js';
export { DEFAULT_SIZE } from './page/facade.js';
export { followEventSource } from './page/event-source.js';
export { pointOf } from './page/pointer.js';
export { Stage } from './page/stage.js';
export type { Hit } from './picking/hits.js';
export type { PointerProps } from './picking/pickable.js';
export { pair, type Box } from './plan/step.js';
export { checkPositive, clamp } from './props/check.js';
export type {
  CssValues,
  Frame,
  GivenValue,
  Live,
  LiveType,
  Point,
  Props,
  PropSpec,
  Rect,
  Rgba,
  Schema,
  Values,
  Vector,
  Watchable,
} from './props/schema.js';
export { cameraDefinition, type CameraSchema } from './scene/camera.js';
export { contactShadowDefinition } from './scene/fixtures/contact-shadow.js';
export { environmentDefinition, type EnvironmentSchema } from './scene/fixtures/environment.js';
export { ambientLightDefinition, directionalLightDefinition, pointLightDefinition } from './scene/fixtures/lights.js';
export { groupDefinition } from './scene/group.js';
export { hotspotDefinition, type HotspotSchema, type Tracker } from './scene/hotspot.js';
export { orbitDefinition, type OrbitHandle, type OrbitSchema, type OrbitState } from './scene/orbit.js';
export { sceneDefinition } from './scene/scene.js';
export { customMeshDefinition } from './scene/solids/custom-mesh.js';
export type { MaterialChanges } from './scene/solids/model-material.js';
export { modelDefinition, type ModelInfo, type ModelSchema } from './scene/solids/model-mesh.js';
export {
  boxDefinition,
  cylinderDefinition,
  planeDefinition,
  sphereDefinition,
  torusDefinition,
} from './scene/solids/primitives.js';
export { circleDefinition } from './shapes/circle.js';
export { groupShapeDefinition } from './shapes/definition.js';
export { polygonDefinition } from './shapes/polygon.js';
export { rectDefinition } from './shapes/rect.js';
export { Camera, constraintsFor, type CameraChoice, type CameraState, type CameraStatus } from './sources/camera.js';
export { canvasTextureDefinition, type CanvasDraw, type CanvasTextureSchema } from './sources/canvas.js';
export { CROSS_ORIGIN_PROP } from './sources/cross-origin.js';
export { flipbookDefinition, frameAt, type FlipbookSchema } from './sources/flipbook.js';
export { imageDefinition, kindOfImage, type ImageSchema, type ImageSource } from './sources/image.js';
export { pixelDefinition, type PixelHandle, type PixelSchema } from './sources/pixels.js';
export { TEXT_ALIGNS, textDefinition, textPlacement, type TextSchema } from './sources/text.js';
export { videoDefinition, type PlaybackStatus, type VideoSchema } from './sources/video.js';
export { webcamDefinition, type WebcamSchema } from './sources/webcam.js';
export type { Definition } from './tree/definition.js';
export { PictureNode } from './tree/node.js';
export { isEnabled, restingValues } from './tree/stand-in.js';
export { SLOT_ATTRIBUTE } from './tree/tree.js';
