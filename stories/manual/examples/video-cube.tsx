import { BoxMesh, TextTexture, VideoTexture, WebGLCanvas } from 'undula';
import { clip } from '../../media/index.js';

export default function VideoCube() {
  return (
    <WebGLCanvas alt="A cube with a video and the word Live on each face" background="#11131c">
      <BoxMesh rotation={({ time }) => [15, 25 * time, 0]}>
        <VideoTexture src={clip.src} poster={clip.poster} />
        <TextTexture text="Live" color="white" padding={40} />
      </BoxMesh>
    </WebGLCanvas>
  );
}
