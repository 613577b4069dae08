import { AmbientLight, Camera, DirectionalLight, ImageTexture, ModelMesh, Scene, SphereMesh } from 'undula';
import type { Stage } from '../../job.js';
import { Box, type Drive } from '../../kits/undula.js';
import { AMBIENT, FOV, ROUGHNESS, SUN, SUN_POSITION } from './balls.js';
import { eyeAt, planetAt, PLANETS, PLANETS_EYE } from './orbits.js';

const Lights = () => (
  <>
    <AmbientLight intensity={AMBIENT} />
    <DirectionalLight intensity={SUN} position={SUN_POSITION} />
  </>
);

export const planetsView = (stage: Stage, drive: Drive) => (
  <Box size={stage}>
    <Scene>
      <Camera fov={FOV} position={PLANETS_EYE} />
      <Lights />
      {PLANETS.map((index) => {
        const { radius, skin } = planetAt(index, 0);
        const position = drive((phase) => planetAt(index, phase).center);
        return (
          <SphereMesh key={index} radius={radius} roughness={ROUGHNESS} position={position}>
            <ImageTexture src={stage.sources[skin]} />
          </SphereMesh>
        );
      })}
    </Scene>
  </Box>
);

export const modelView = (stage: Stage, drive: Drive) => (
  <Box size={stage}>
    <Scene>
      <Camera fov={FOV} position={drive(eyeAt)} />
      <Lights />
      <ModelMesh src={stage.sources[0]} />
    </Scene>
  </Box>
);
