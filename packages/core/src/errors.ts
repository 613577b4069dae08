declare const process: { env: { NODE_ENV?: string } };

/** What went wrong, as a name that stays the same between releases. */
export type ErrorCode =
  | 'outside-canvas'
  | 'no-webgl'
  | 'invalid-prop'
  | 'invalid-kernel'
  | 'invalid-file'
  | 'limit-exceeded'
  | 'load-failed'
  | 'decode-failed'
  | 'cors'
  | 'autoplay-blocked'
  | 'camera-denied'
  | 'camera-missing'
  | 'camera-busy'
  | 'camera-insecure'
  | 'unsupported-type'
  | 'encode-failed'
  | 'shader-failed'
  | 'callback-failed';

// Bundlers drop this table from production builds.
const FIXES: Record<ErrorCode, string> | undefined =
  process.env.NODE_ENV === 'production'
    ? undefined
    : {
        'outside-canvas': 'Render it inside a <WebGLCanvas>.',
        'no-webgl': 'Nothing is needed: the stand-in is shown. Pass `fallback` to show something else.',
        'invalid-prop': 'Pass a value of that kind. Until then, a canvas on a page uses the default.',
        'invalid-kernel': 'Pass a preset name, rows of finite numbers with odd sides, or a flat square array.',
        'invalid-file': 'Correct the file at that place, or export it again.',
        'limit-exceeded': 'Stay within the limit.',
        'load-failed': 'Check the URL, the network and the content security policy.',
        'decode-failed': 'Check that the file is whole and in a format that this browser reads.',
        cors: 'Serve the file with an Access-Control-Allow-Origin header, or from the origin of the page.',
        'autoplay-blocked': 'Keep the video muted, or start it from a click. The next click or key press starts it.',
        'camera-denied': 'Ask the person to allow the camera for this site, then call retry().',
        'camera-missing': 'Connect a camera or loosen the constraints, then call retry().',
        'camera-busy': 'Close the program that holds the camera, then call retry().',
        'camera-insecure': 'Serve the page over HTTPS or from localhost.',
        'unsupported-type': 'Ask for a type that it can encode, or leave `type` out.',
        'encode-failed': 'Try a smaller size or another type.',
        'shader-failed': 'Correct the GLSL at that line. Until then the last good version is drawn.',
        'callback-failed': 'Correct the function; its own error is in `cause`.',
      };

/** A failure inside a canvas. It goes to `onError`, and the rest of the picture keeps working. */
export class UndulaError extends Error {
  override name = 'UndulaError';
  /** What went wrong, as a name that stays the same between releases. */
  readonly code: ErrorCode;
  /** The name of the component that failed. */
  readonly component: string;
  /** What went wrong, without the component's name and the fix, fit to show to a person. */
  readonly reason: string;
  /** What to do about it. */
  readonly fix: string;

  /** `cause` is the underlying error, where there is one, and otherwise the reason. */
  constructor(code: ErrorCode, component: string, reason: string, cause: unknown = reason) {
    const fix = FIXES?.[code] ?? `See "${code}" in Undula's docs/errors.md.`;
    super(`<${component}>: ${reason}. ${fix}`, { cause });
    this.code = code;
    this.component = component;
    this.reason = reason;
    this.fix = fix;
  }
}

/** Thrown by code that does not know which component it serves. The node that catches it adds its name. */
export class Problem extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, reason: string, cause?: unknown) {
    super(reason, { cause });
    this.code = code;
  }
}
