"""What the window shows while a fight loads. It is made of cleared regions, so it needs no shader itself."""

from panda3d.core import GraphicsOutput

from game.view.palette import DIM, ENERGY

SORT = 100
"""Over the interface."""
LEFT, WIDTH, BOTTOM, TOP = 0.4, 0.2, 0.2, 0.206
"""As shares of the window."""


def render_behind_bar(window: GraphicsOutput, progress: float) -> None:
    """Render a frame, covered in black but for a bar that is filled to `progress`, from 0 to 1."""
    boxes = [((0.0, 1.0, 0.0, 1.0), (0.0, 0.0, 0.0, 1.0)), ((LEFT, LEFT + WIDTH, BOTTOM, TOP), DIM)]
    if progress:
        boxes.append(((LEFT, LEFT + WIDTH * progress, BOTTOM, TOP), ENERGY))
    regions = []
    for sort, (box, colour) in enumerate(boxes, SORT):
        regions.append(region := window.make_display_region(*box))
        region.set_sort(sort)
        region.set_clear_color(colour)
        region.set_clear_color_active(True)
    window.get_engine().render_frame()
    for region in regions:
        window.remove_display_region(region)
