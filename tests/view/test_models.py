"""The shipped models keep what the scene and the hit box expect of them."""

import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path

import gltf
import numpy as np
import pytest
from panda3d.core import GeomVertexReader, MaterialAttrib, NodePath

from game.view.gltf.reader import read_hull
from game.view.scene.boss.resources import HALF_LENGTH, HALVES

ROOT = Path(__file__).parents[2]
MODELS = ROOT / "models"
SHIPS = ["spacex-2099", "tough-thug", "black-fang-v2", "roadster", "hellraiser"]
HULL = tomllib.loads((ROOT / "config/rulesets/classic.toml").read_text(encoding="utf-8"))["hull"]
BOSS = tomllib.loads((ROOT / "config/boss.toml").read_text(encoding="utf-8"))
# Sample points over the side view, four to a unit.
X, Z = np.meshgrid(np.arange(-40, 40, 0.25) + 0.123, np.arange(-22, 22, 0.25) + 0.127)


@dataclass
class Mesh:
    root: NodePath
    triangles: np.ndarray  # Triangle, corner, axis.
    normals: np.ndarray
    uvs: np.ndarray
    paints: np.ndarray  # Each triangle's material name.


def column(geom, name):
    reader = GeomVertexReader(geom.get_vertex_data(), name)
    assert reader.has_column(), f"no {name} column"
    rows = np.array([tuple(reader.get_data3()) for _ in range(geom.get_vertex_data().get_num_rows())])
    return rows[list(geom.get_primitive(0).get_vertex_list())].reshape(-1, 3, 3)


@cache
def load(name):
    root = NodePath(gltf.load_model(str(MODELS / f"{name}.glb")))
    (hull,) = root.find_all_matches("**/+GeomNode")
    assert hull.get_mat(root).is_identity()
    geoms, paints = hull.node().get_geoms(), []
    for geom, state in zip(geoms, hull.node().get_geom_states(), strict=True):
        paints += [state.get_attrib(MaterialAttrib).get_material().name] * geom.get_primitive(
            0
        ).get_num_faces()
    columns = [np.vstack([column(geom, key) for geom in geoms]) for key in ("vertex", "normal", "texcoord.0")]
    return Mesh(root, *columns, np.array(paints))


@cache
def side_view(name):
    """The nearest material at each sample point, or "" where there is no hull."""
    mesh = load(name)
    picture, nearest = np.full(X.shape, "", mesh.paints.dtype), np.full(X.shape, np.inf)
    for corners, paint in zip(mesh.triangles, mesh.paints, strict=True):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners.tolist()
        area = (bx - ax) * (cz - az) - (cx - ax) * (bz - az)
        if area < 1e-6:  # Faces away, so the game does not draw it either.
            continue
        rows = slice(*np.searchsorted(Z[:, 0], (min(az, bz, cz), max(az, bz, cz))))
        window = rows, slice(*np.searchsorted(X[0], (min(ax, bx, cx), max(ax, bx, cx))))
        x, z = X[window] - ax, Z[window] - az
        b, c = (x * (cz - az) - z * (cx - ax)) / area, (z * (bx - ax) - x * (bz - az)) / area
        depth = ay + b * (by - ay) + c * (cy - ay)
        seen = (b >= 0) & (c >= 0) & (b + c <= 1) & (depth < nearest[window])
        nearest[window][seen], picture[window][seen] = depth[seen], paint
    return picture


def cover(name):
    return (side_view(name) != "")[(abs(X) < HULL["length"] / 2) & (abs(Z) < HULL["height"] / 2)].mean()


def team_share(name):
    return (side_view(name) == "team").sum() / (side_view(name) != "").sum()


def overlap(first, second):
    one, other = side_view(first) != "", side_view(second) != ""
    return (one & other).sum() / (one | other).sum()


@pytest.mark.parametrize("name", SHIPS)
def test_the_hull_covers_the_hit_box(name):
    assert cover(name) >= 0.96


def test_a_slim_model_does_not_cover_the_hit_box():
    assert 0.04 < cover("torpedo") < 0.1


@pytest.mark.parametrize("name", SHIPS)
def test_the_players_colour_takes_a_fifth_to_a_third_of_the_side(name):
    assert 0.2 <= team_share(name) <= 0.33


def test_no_two_silhouettes_are_alike():
    assert [pair for pair in combinations(SHIPS, 2) if overlap(*pair) > 0.8] == []


@pytest.mark.parametrize("name", SHIPS)
def test_a_ship_fills_its_bounds_and_is_symmetric(name):
    points = load(name).triangles.reshape(-1, 3)
    low, high = points.min(axis=0), points.max(axis=0)
    assert (low[0], high[0]) == pytest.approx((-40, 40), abs=0.1)
    assert 18 <= high[1] <= 26
    assert low[2] >= -22.01 and high[2] <= 22.01
    assert set(map(tuple, points.round(2))) == set(map(tuple, points.round(2) * (1, -1, 1)))


@pytest.mark.parametrize("name", SHIPS)
def test_the_muzzle_is_at_the_nose_and_smoke_leaves_from_the_hull(name):
    mesh = load(name)
    assert tuple(mesh.root.find("**/muzzle").get_pos(mesh.root)) == pytest.approx(
        (HULL["nose"], 0, 0), abs=1e-3
    )
    x, _, z = mesh.root.find("**/smoke").get_pos(mesh.root)
    assert (side_view(name)[np.hypot(X - x, Z - z) < 1] != "").any()


@pytest.mark.parametrize("name", [*SHIPS, "ammiraglia", "torpedo"])
def test_every_engine_marker_sits_in_a_glowing_nozzle_of_its_size(name):
    mesh = load(name)
    engines = mesh.root.find_all_matches("**/engine.*")
    assert engines
    assert {engine.name for engine in engines} == {f"engine.{index}" for index in range(len(engines))}
    glowing = mesh.triangles[mesh.paints == "team_glow"].reshape(-1, 3)
    for engine in engines:
        radius = engine.get_sx()
        assert tuple(engine.get_scale()) == pytest.approx((radius,) * 3)
        offsets = glowing - tuple(engine.get_pos(mesh.root))
        distances = np.linalg.norm(offsets[abs(offsets[:, 0]) < 0.01], axis=1)
        assert distances.min() == pytest.approx(radius, rel=0.2)


@pytest.mark.parametrize("name", [*SHIPS, "ammiraglia", "torpedo"])
def test_materials_and_triangles_stay_in_budget(name):
    mesh = load(name)
    assert {"team", "team_glow"} <= set(mesh.paints)
    assert len(set(mesh.paints)) <= 8
    assert mesh.root.find_material("team_glow").emission.xyz.length() > 0.5
    assert len(mesh.triangles) <= {"torpedo": 600, "ammiraglia": 12_000}.get(name, 7000)


@pytest.mark.parametrize("name", [*SHIPS, "torpedo"])
def test_every_visible_triangle_can_be_lit(name):
    mesh = load(name)
    facing, unwrapped = (
        np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        for corners in (mesh.triangles, mesh.uvs)
    )
    visible = np.linalg.norm(facing, axis=1) > 0.05
    assert (unwrapped[visible, 2] != 0).all()
    assert ((facing * mesh.normals.sum(axis=1)).sum(axis=1)[visible] > 0).all()


def test_the_torpedo_is_twenty_long_with_its_engine_behind():
    mesh = load("torpedo")
    length, width, height = np.ptp(mesh.triangles.reshape(-1, 3), axis=0)
    assert length == pytest.approx(20, abs=0.1)
    assert 4 <= width <= 7 and 4 <= height <= 7
    assert mesh.root.find("**/engine.0").get_x(mesh.root) == pytest.approx(-10)


def test_the_boss_is_as_long_as_its_hit_box_and_glows_at_each_gun():
    mesh = load("ammiraglia")
    assert np.ptp(mesh.triangles[..., 0]) == pytest.approx(BOSS["hull"]["length"], abs=1)
    glowing = mesh.triangles[mesh.paints == "team_glow"].reshape(-1, 3)[:, [0, 2]]
    for gun, place in BOSS["guns"].items():
        assert np.linalg.norm(glowing - place, axis=1).min() < 5, gun


@pytest.mark.parametrize("name", HALVES)
def test_the_halves_of_the_wreck_are_read_at_their_own_size_and_place(name):
    low, high = (read_hull(MODELS / f"{name}.glb", length=HALF_LENGTH).bounds[end].x for end in (0, 1))
    assert max(abs(low + HALVES[name]), abs(high + HALVES[name])) == pytest.approx(115, abs=0.5)
