import type { Webcam } from 'undula';

/** What to tell a person whose camera has failed. */
export const CAMERA_PROBLEMS: Partial<Record<Webcam['status'], string>> = {
  denied: 'The camera is blocked. Allow it for this site in the address bar, then try again.',
  missing: 'No camera was found. Connect one, then try again.',
  busy: 'Another program is using the camera. Close it, then try again.',
  insecure: 'Browsers give the camera only to pages on HTTPS or localhost.',
};

interface CameraPickerProps {
  webcam: Pick<Webcam, 'devices' | 'deviceId'>;
  className?: string;
  onChange(deviceId: string): void;
}

export function CameraPicker({ webcam: { devices, deviceId }, className, onChange }: CameraPickerProps) {
  const isListed = devices.some((device) => device.deviceId === deviceId);
  return (
    <select
      className={className}
      aria-label="Which camera"
      value={isListed ? deviceId : ''}
      onChange={({ target }) => onChange(target.value)}
    >
      {!isListed && (
        <option value="" disabled>
          Choose a camera
        </option>
      )}
      {devices.map((device, index) => (
        <option key={device.deviceId} value={device.deviceId}>
          {device.label || `Camera ${index + 1}`}
        </option>
      ))}
    </select>
  );
}
