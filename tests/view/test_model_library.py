"""A player's own models: any size, with or without the contract's parts, or broken."""

import pytest
from panda3d.core import Shader

from game.duel.rules import ShipSpec
from game.view.assets import Assets
from game.view.scene.models import STOCK_HULL, ModelLibrary
from tests.support.gltf import Gltf, data_uri, image
from tests.support.studio import ROOT, Studio, other_process

TEXTURED = Shader.make(Shader.SL_GLSL, "#version 150\nvoid main() {}", "#version 150\nvoid main() {}")


def glb(length=2.0, height=0.5, shift=0.0, paint=None):
    """One triangle, facing the camera, with no normals or empties; with `paint`, a texture of that colour."""
    gltf = Gltf()
    del gltf.attributes["NORMAL"]
    gltf.set(POSITION=[(shift, 0, 0), (shift + length, 0, 0), (shift, height, 0)])
    if paint:
        gltf.paint(data_uri(image([[paint]]), "image/png"))
        gltf.set(TEXCOORD_0=[(0, 0)] * 3)
    else:
        del gltf.primitive["material"]
    return gltf.glb()


@pytest.fixture
def library(tmp_path):
    return ModelLibrary(Assets(ROOT, tmp_path), TEXTURED, 1)


@pytest.mark.parametrize(("length", "shift"), [(0.02, 0), (5000, 0), (80, 300)])
def test_a_bare_model_is_fitted_and_given_a_muzzle_and_an_engine(library, tmp_path, length, shift):
    (tmp_path / "mine.glb").write_bytes(glb(length, length / 4, shift))
    model = library.ship("mine")
    low, high = model.hulls[0].get_tight_bounds()
    assert (low.x, high.x, low.z, high.z) == pytest.approx((-40, 40, -10, 10), abs=0.01)
    assert (model.muzzle.x, [engine.at.x for engine in model.engines]) == (40, [-40])
    assert library.broken == []


def test_markers_follow_their_parents_and_the_nose(library, tmp_path):
    gltf = Gltf([(0, 0, 1), (0, 1, 0), (-1, 0, 0)])
    gltf.node.update(children=[1, 2], scale=[3, 3, 3])
    gltf["nodes"] += [
        {"name": "muzzle.001", "translation": [0, 0.3, 1]},
        {"name": "engine.0", "translation": [0, 0.3, -2], "scale": [0.25] * 3},
    ]
    gltf.save(tmp_path / "mine.glb")
    model = library.ship(ShipSpec("Mine", 1, 1, 1, 1, 0, "mine", "+z"))
    [engine] = model.engines
    assert (model.muzzle.x, model.muzzle.z, engine.at.x, engine.radius) == pytest.approx(
        (20, 0, -40, 5), abs=0.01
    )


def test_a_players_model_goes_before_the_games(library, tmp_path):
    (tmp_path / "roadster.glb").write_bytes(glb())
    assert library.ship("roadster").hulls[0].get_tight_bounds()[1].y == 0


@pytest.mark.parametrize(
    "content",
    [None, b"", b"not a model", glb()[:-30], glb(0, 0), glb(float("inf"))],
    ids=["missing", "empty", "text", "cut", "no size", "endless"],
)
def test_a_broken_model_is_reported_once_and_flies_as_a_stock_hull(library, tmp_path, content):
    if content is not None:
        (tmp_path / "mine.glb").write_bytes(content)
    library.ship("mine")
    assert library.ship("mine").engines == library.ship(STOCK_HULL).engines
    assert [file for file, _ in library.broken] == ["mine.glb"]


def test_a_missing_model_is_replaced_by_the_hull_of_the_ships_look(library):
    ship = ShipSpec("Mine", 1, 1, 1, 1, 0, "mine", look="hellraiser")
    assert (
        library.ship(ship).engines == library.ship("hellraiser").engines != library.ship(STOCK_HULL).engines
    )


def test_a_name_cannot_lead_out_of_the_model_folders(library):
    assert library.ship("../models/roadster").engines == library.ship(STOCK_HULL).engines
    assert len(library.broken) == 1


def test_each_player_has_their_own_paint(library):
    blue, orange = (hull.find_material("team").get_base_color() for hull in library.ship("roadster").hulls)
    assert blue.z > 5 * blue.x
    assert orange.x > 5 * orange.z


def exhibit_bare_and_painted(folder):
    from game.view.exhibit import Exhibit

    studio = Studio(user_models=folder)
    studio.reset()
    studio.scene.showcase(
        [Exhibit(name, 0, x, 300, 3, turning=False) for name, x in (("bare", 200), ("red", 600))]
    )
    studio.scene.draw(1, 1)
    return studio.picture(), studio.pipeline.shader_errors(), studio.scene.models.broken


def test_models_with_no_material_and_with_a_texture_are_both_lit(tmp_path):
    (tmp_path / "bare.glb").write_bytes(glb(2, 1.5))
    (tmp_path / "red.glb").write_bytes(glb(2, 1.5, paint=(255, 0, 0)))
    with other_process() as run:
        picture, shader_errors, broken = run(exhibit_bare_and_painted, tmp_path)
    assert shader_errors == broken == []
    assert picture[260, 170].min() > 100
    assert picture[260, 570, 0] > 130 > 70 > picture[260, 570, 1]


def test_missing_models_share_one_stand_in(library):
    first, second = (library.ship(ShipSpec("Mine", 1, 1, 1, 1, 0, model)) for model in ("absent", "gone"))
    assert first is second is library.ship(STOCK_HULL)
