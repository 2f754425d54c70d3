"""Finishes a Windows executable: its icon, its version, and its request for the stronger of two GPUs."""

import struct

from direct.dist import pefile
from direct.dist.icon import Icon

from game import __version__
from tools.build.targets import BuildError

GPU_EXPORTS = {
    "SymbolPlaceholder__": "NvOptimusEnablement",
    "SymbolPlaceholder___________________": "AmdPowerXpressRequestHighPerformance",
}
"""Variables that Panda3D's launcher exports with the value 1, and the names that the drivers look for."""


def finish(path: str, icon: Icon) -> None:
    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    texts = {"ProductName": "Navicelle", "FileDescription": "Navicelle"}
    texts |= {"FileVersion": __version__, "ProductVersion": __version__}
    executable = pefile.PEFile()
    executable.open(path, "r+")
    executable.add_icon(icon)
    executable.add_version_info(numbers, numbers, texts)
    executable.add_resource_section()
    _prefer_discrete_gpu(executable)
    executable.write_changes()
    executable.close()


def _prefer_discrete_gpu(executable: pefile.PEFile) -> None:
    for placeholder, name in GPU_EXPORTS.items():
        if not executable.rename_export(placeholder, name):
            raise BuildError(f"Panda3D's launcher has no {placeholder} to rename {name}")
    # Windows finds an export by a binary search, and Panda3D's renaming leaves AMD's out of order.
    memory = executable.vmem
    count, _, names_at, ordinals_at = struct.unpack_from("<4I", memory, executable.exp_rva.addr + 24)
    names = struct.unpack_from(f"<{count}I", memory, names_at)
    ordinals = struct.unpack_from(f"<{count}H", memory, ordinals_at)
    exports = sorted(zip(names, ordinals, strict=True), key=lambda each: memory[each[0] :].split(b"\0", 1)[0])
    struct.pack_into(f"<{count}I", memory, names_at, *(name for name, _ in exports))
    struct.pack_into(f"<{count}H", memory, ordinals_at, *(ordinal for _, ordinal in exports))
