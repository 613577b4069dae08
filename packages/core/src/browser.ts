// For quirks that no feature test can find. Each is explained where it is handled.

export const isChromium = (): boolean => /Chrome\//.test(navigator.userAgent);

export const isWebKit = (): boolean => navigator.vendor.startsWith('Apple');

export const isWebKitGtk = (): boolean => /Linux.*AppleWebKit\/605/.test(navigator.userAgent);
