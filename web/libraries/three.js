// The part of Three.js that BlockBuster uses. The bundler drops the rest.
// browser/three.py gives each of these its type.

export {
  AmbientLight,
  BufferGeometry,
  CanvasTexture,
  CustomBlending,
  DirectionalLight,
  DynamicDrawUsage,
  ExtrudeGeometry,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  OneFactor,
  OrthographicCamera,
  PlaneGeometry,
  Points,
  PointsMaterial,
  Raycaster,
  SRGBColorSpace,
  Scene,
  Shape,
  Vector2,
  WebGLRenderer,
  ZeroFactor,
} from "three";
