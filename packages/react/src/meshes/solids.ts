'use client';

import {
  boxDefinition,
  customMeshDefinition,
  cylinderDefinition,
  planeDefinition,
  sphereDefinition,
  torusDefinition,
  type Definition,
  type Schema,
} from '../../../core/src/index.js';
import { createComponent } from '../define/component.js';
import type { MeshProps } from './define-mesh.js';

const createMesh = <S extends Schema>(definition: Definition<S>) => createComponent<S, MeshProps>(definition);

/** Your own vertices, joined as points, lines or triangles. */
export const Mesh = /* @__PURE__ */ createMesh(customMeshDefinition);

/** A rectangle that faces along z. */
export const PlaneMesh = /* @__PURE__ */ createMesh(planeDefinition);

/** A box that wears the whole of its children's picture on each face. */
export const BoxMesh = /* @__PURE__ */ createMesh(boxDefinition);

/** A ball that wears an equirectangular picture, such as a map of the world. */
export const SphereMesh = /* @__PURE__ */ createMesh(sphereDefinition);

/** A closed cylinder or cone about the y axis, with its children's picture wrapped around it. */
export const CylinderMesh = /* @__PURE__ */ createMesh(cylinderDefinition);

/** A ring about the z axis. */
export const TorusMesh = /* @__PURE__ */ createMesh(torusDefinition);
