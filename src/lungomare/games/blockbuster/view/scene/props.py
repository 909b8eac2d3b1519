"""The scene's lights, geometry and materials, and the batches that everything is drawn with."""

from array import array
from functools import partial
from math import pi
from typing import Unpack

from lungomare.browser.sprites import Painter
from lungomare.browser.three import Geometry, Material, MaterialOptions
from lungomare.browser.three_batches import Cloud, Instances, Light
from lungomare.browser.three_stage import Painting, Stage
from lungomare.games.blockbuster.rules.board import CELLS
from lungomare.games.blockbuster.view.art import faces
from lungomare.games.blockbuster.view.art.patterns import PATTERNS
from lungomare.games.blockbuster.view.art.themes import PIER, Theme

# Three.js divides diffuse light by pi, so this is an ambient light of 0.6.
AMBIENT = 0.6 * pi
SUNLIGHT = 0.64 * pi  # With the ambient light, it shows a block's top in its own colour.
SUN = -0.42, 0.66, 0.62  # From the top left.

BLOCK_HALF, BEVEL, CORNER = 0.485, 0.13, 0.045
MOST_BLOCKS = 3 * CELLS
MOST_PARTICLES = 420
WHITE: Light = 1.0, 1.0, 1.0


class Props:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._theme, self._motif = PIER, PIER.motif
        self.is_calm = False
        self.patterns: dict[str, Instances] = {}  # By paint. Empty while they are switched off.
        self._patterns: dict[str, Instances] = {}
        self._socket = Painting(stage, partial(faces.draw_socket, colour=PIER.board, rim=PIER.rim))
        self._shading = Painting(stage, partial(faces.draw_shading, motif=PIER.motif))
        self._gloss = Painting(stage, partial(faces.draw_gloss, motif=PIER.motif))
        self._cube, self._plane = self._bevelled_cube(), stage.own(stage.three.PlaneGeometry.new())
        self._switch_on_lights()

        plain = stage.own(stage.three.MeshBasicMaterial.new(map=self._socket.texture))
        self.cells = Instances(stage, self._plane, plain, CELLS)
        self.slots = Instances(stage, self._plane, plain, 3)  # Never seen: only rays meet them.

        self.blocks = Instances(stage, self._cube, self._plastic(), MOST_BLOCKS)
        self.stones = self._carved(faces.draw_stone)
        self.vines = self._carved(faces.draw_vine)
        self.bombs = self._carved(faces.draw_bomb)
        self.ice = self._carved(faces.draw_ice, transparent=True, opacity=0.86)
        self.ghosts = self._translucent(0.5, order=1)
        self.shadows = self._decals(faces.draw_shadow, order=2)
        self.jewels = self._decals(faces.draw_jewel, order=3)
        self.rings = self._decals(faces.draw_ring, order=4)
        self.halos = self._decals(faces.draw_glow, order=0, opacity=0.5)
        self.glows = self._decals(faces.draw_glow, order=5, **stage.adding_light)
        self.waves = self._decals(faces.draw_shockwave, order=5, **stage.adding_light)
        self.beams = self._decals(faces.draw_beam, order=5)
        self.refused = self._translucent(0.94, order=6)
        self.crosses = self._decals(faces.draw_refusal, order=7)
        self.chips = self._cloud(faces.draw_chip, order=7)
        self.sparks = self._cloud(faces.draw_spark, order=8)

    def show(self) -> None:
        """Show what was added for this frame. Cells and slots change only with the layout."""
        solid = self.blocks, self.stones, self.vines, self.bombs, self.ice
        flat = self.shadows, self.jewels, self.rings, self.halos, self.glows, self.waves
        for instances in (*solid, self.ghosts, self.refused, self.crosses, self.beams, *flat):
            instances.show()
        for instances in self._patterns.values():
            instances.show()
        self.chips.show()
        self.sparks.show()

    def dress(self, theme: Theme) -> None:
        if theme != self._theme:
            self._theme = theme
            self._socket.repaint(partial(faces.draw_socket, colour=theme.board, rim=theme.rim))
            self._emboss()

    def show_patterns(self, is_on: bool) -> None:
        if is_on and not self._patterns:
            self._patterns = {paint: self._decals(it, order=2) for paint, it in PATTERNS.items()}
        self.patterns = self._patterns if is_on else {}
        self._emboss()

    def _emboss(self) -> None:
        """Patterns take the place of a realm's motif."""
        motif = faces.no_motif if self.patterns else self._theme.motif
        if motif != self._motif:
            self._motif = motif
            self._shading.repaint(partial(faces.draw_shading, motif=motif))
            self._gloss.repaint(partial(faces.draw_gloss, motif=motif))

    def _switch_on_lights(self) -> None:
        three = self._stage.three
        sun = three.DirectionalLight.new(0xFFFFFF, SUNLIGHT)
        sun.position.set(*SUN)
        self._stage.scene.add(three.AmbientLight.new(0xFFFFFF, AMBIENT), sun)

    def _bevelled_cube(self) -> Geometry:
        three = self._stage.three
        far, near = BLOCK_HALF - BEVEL, BLOCK_HALF - BEVEL - CORNER
        outline = three.Shape.new()
        outline.moveTo(far, -near)
        for x, y in (far, near), (near, far), (-near, far), (-far, near):
            outline.lineTo(x, y)
        for x, y in (-far, -near), (-near, -far), (near, -far):
            outline.lineTo(x, y)
        cube = three.ExtrudeGeometry.new(
            outline,
            depth=0.1,
            bevelEnabled=True,
            bevelSize=BEVEL,
            bevelThickness=BEVEL,
            bevelSegments=2,
        )
        # Project textures from the front, so that one picture covers the top and its bevel.
        corners = array("f", cube.getAttribute("position").array.to_bytes())
        across_and_up = (value + 0.5 for axis, value in enumerate(corners) if axis % 3 < 2)
        cube.getAttribute("uv").array.assign(array("f", across_and_up))
        return self._stage.own(cube)

    def _phong(self, **options: Unpack[MaterialOptions]) -> Material:
        return self._stage.own(self._stage.three.MeshPhongMaterial.new(**options))

    def _plastic(self, opacity: float = 1.0) -> Material:
        return self._phong(
            map=self._shading.texture,
            emissiveMap=self._gloss.texture,
            emissive=0xFFFFFF,
            specular=0x777777,
            shininess=70,
            transparent=opacity < 1,
            opacity=opacity,
        )

    def _translucent(self, opacity: float, order: int) -> Instances:
        return Instances(self._stage, self._cube, self._plastic(opacity), CELLS, order)

    def _carved(self, paint: Painter, **options: Unpack[MaterialOptions]) -> Instances:
        options["map"] = Painting(self._stage, paint).texture
        return Instances(self._stage, self._cube, self._phong(**options), CELLS)

    def _decals(self, paint: Painter, order: int, **options: Unpack[MaterialOptions]) -> Instances:
        stage = self._stage
        options |= {"map": Painting(stage, paint).texture, "transparent": True, "depthWrite": False}
        material = stage.own(stage.three.MeshBasicMaterial.new(**options))
        return Instances(stage, self._plane, material, 2 * CELLS, order)

    def _cloud(self, paint: Painter, order: int) -> Cloud:
        material = self._stage.three.PointsMaterial.new(
            map=Painting(self._stage, paint, 64).texture,
            vertexColors=True,
            transparent=True,
            depthTest=False,
            sizeAttenuation=False,
        )
        return Cloud(self._stage, self._stage.own(material), MOST_PARTICLES, order)
