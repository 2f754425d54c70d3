"""Where a model's nodes are, when nothing is animated."""

from collections.abc import Sequence

from panda3d.core import LMatrix4d, LQuaterniond

from game.view.gltf.document import Document, Node, Skin
from game.view.gltf.errors import bad_data
from game.view.gltf.file import GltfFile

MAX_JOINTS = 2**16
"""All that glTF can number."""


def place_nodes(document: Document, axes: LMatrix4d) -> dict[int, LMatrix4d]:
    """The matrix of each node of the default scene, from its own space to the one that `axes` leads to."""
    if document.scenes:
        roots = list(document.scenes[document.scene].nodes)
    else:
        children = {child for node in document.nodes for child in node.children}
        roots = [index for index in range(len(document.nodes)) if index not in children]
    placed: dict[int, LMatrix4d] = {}
    queue = [(root, axes) for root in dict.fromkeys(roots)]
    for index, parent in queue:
        if index in placed:  # It has two parents, or is its own ancestor.
            raise bad_data()
        node = document.nodes[index]
        own = (
            LMatrix4d(*node.matrix) if node.matrix else _compose(node.translation, node.rotation, node.scale)
        )
        placed[index] = own * parent
        queue += [(child, placed[index]) for child in node.children]
    return placed


def instance_count(document: Document, node: Node) -> int:
    instancing = node.extensions.instancing
    return document.accessors[min(instancing.attributes.values())].count if instancing else 1


def instances(file: GltfFile, node: Node, matrix: LMatrix4d) -> list[LMatrix4d]:
    """The matrix of each copy of the node's mesh."""
    if not (instancing := node.extensions.instancing):
        return [matrix]
    count = instance_count(file.document, node)

    def column(name: str, default: Sequence[float]) -> list[Sequence[float]]:
        if name not in instancing.attributes:
            return [default] * count
        return _rows(file, instancing.attributes[name], len(default), count)

    columns = column("TRANSLATION", (0, 0, 0)), column("ROTATION", (0, 0, 0, 1)), column("SCALE", (1, 1, 1))
    return [_compose(*each) * matrix for each in zip(*columns, strict=True)]


def joint_matrices(file: GltfFile, skin: Skin, placed: dict[int, LMatrix4d]) -> list[LMatrix4d]:
    """What each joint does to the vertices that follow it. A skinned mesh ignores its own node's matrix."""
    joints = [placed[joint] for joint in skin.joints]
    if (accessor := skin.inverse_bind_matrices) is None:
        return joints
    binds = _rows(file, accessor, 16, min(file.document.accessors[accessor].count, MAX_JOINTS))
    return [LMatrix4d(*binds[number]) * joint for number, joint in enumerate(joints)]


def _rows(file: GltfFile, accessor: int, width: int, count: int) -> list[Sequence[float]]:
    values = file.floats(accessor, width, count)
    return [values[start : start + width] for start in range(0, len(values), width)]


def _compose(translation: Sequence[float], rotation: Sequence[float], scale: Sequence[float]) -> LMatrix4d:
    x, y, z, w = rotation
    turn = LMatrix4d()
    LQuaterniond(w, x, y, z).extract_to_matrix(turn)
    return LMatrix4d.scale_mat(*scale) * turn * LMatrix4d.translate_mat(*translation)
