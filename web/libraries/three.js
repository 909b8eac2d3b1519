// The part of Three.js that BlockBuster uses. The bundler drops the rest.
// browser/three.py gives each of these its type.

export { OrthographicCamera, Raycaster, Scene, Vector2, WebGLRenderer } from "three";
export { AmbientLight, DirectionalLight, InstancedMesh, Points } from "three";
export { BufferGeometry, ExtrudeGeometry, PlaneGeometry, Shape } from "three";
export { DynamicDrawUsage, Float32BufferAttribute, InstancedBufferAttribute } from "three";
export { MeshBasicMaterial, MeshPhongMaterial, PointsMaterial } from "three";
export { CanvasTexture, LinearMipmapNearestFilter, SRGBColorSpace } from "three";
export { CustomBlending, OneFactor, ZeroFactor } from "three";
