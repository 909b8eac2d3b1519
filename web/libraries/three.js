// The part of Three.js that BlockBuster uses. The bundler drops the rest.

export { WebGLRenderer } from "three";
