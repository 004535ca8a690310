// Plain three.js: the canvas, the sky, the sun and the fields around the cloister.
import * as THREE from 'three';

const SKY = '#bcd9ee';

export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
renderer.toneMapping = THREE.NeutralToneMapping;
document.body.append(renderer.domElement);

export const camera = new THREE.PerspectiveCamera(65, 1, 0.1, 300);
camera.rotation.order = 'YXZ';

function resize(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

const sun = new THREE.DirectionalLight('#ffe9c4', 2.6);
sun.position.set(36, 34, 34);
sun.target.position.set(16, 0, 16);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.04;
Object.assign(sun.shadow.camera, { left: -25, right: 25, top: 25, bottom: -25, far: 80 });

const fields = new THREE.Mesh(
  new THREE.CircleGeometry(280).rotateX(-Math.PI / 2).translate(16, -0.35, 16),
  new THREE.MeshLambertMaterial({ color: '#7d9c52' }),
);

export const scene = new THREE.Scene();
scene.background = new THREE.Color(SKY);
scene.fog = new THREE.Fog(SKY, 50, 250);
scene.add(sun, sun.target, fields, new THREE.HemisphereLight('#dbe9ff', '#e2cdb0', 1.9));
