'use client';

import {
  ambientLightDefinition,
  contactShadowDefinition,
  directionalLightDefinition,
  pointLightDefinition,
  type Definition,
  type Schema,
} from '../../../core/src/index.js';
import { createComponent, type PictureProps } from '../define/component.js';

const createFixture = <S extends Schema>(definition: Definition<S>) => createComponent<S, PictureProps>(definition);

/** Even light from all sides. */
export const AmbientLight = /* @__PURE__ */ createFixture(ambientLightDefinition);

/** Light from far away, as from the sun. It can cast soft shadows. */
export const DirectionalLight = /* @__PURE__ */ createFixture(directionalLightDefinition);

/** Light from one point, as from a bulb. */
export const PointLight = /* @__PURE__ */ createFixture(pointLightDefinition);

/** The soft shadow under the meshes of a scene, on a floor that is otherwise unseen. */
export const ContactShadow = /* @__PURE__ */ createFixture(contactShadowDefinition);
