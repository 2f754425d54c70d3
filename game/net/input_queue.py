"""Both players' buttons for each step of a match, and which of them the other side still needs."""

from game.duel.buttons import ALL, IDLE, Buttons
from game.net.errors import bad_data
from game.net.packets import MAX_AHEAD, Inputs


class InputQueue:
    """Index n holds the buttons of step n + 1."""

    def __init__(self) -> None:
        self.local, self.remote = bytearray(), bytearray()
        self.acknowledged = 0
        """How many of the local inputs the other side has."""

    def extend_local(self, length: int, buttons: Buttons) -> None:
        """Hold `buttons` until there are `length` inputs. That is several when the input delay grows."""
        self.local += bytes([buttons & ALL]) * (length - len(self.local))

    def unacknowledged(self) -> bytes:
        return bytes(self.local[self.acknowledged :])

    def remote_at(self, index: int) -> Buttons:
        """The real buttons if they have arrived. The prediction is that the latest stay held."""
        return self.remote[min(index, len(self.remote) - 1)] if self.remote else IDLE

    def receive(self, inputs: Inputs) -> None:
        if inputs.received > len(self.local) or inputs.first > len(self.remote):
            raise bad_data("it acknowledged or left out inputs that it cannot have")
        if inputs.first + len(inputs.buttons) > inputs.received + MAX_AHEAD:
            raise bad_data(f"it ran more than {MAX_AHEAD} ticks ahead")
        if max(inputs.buttons, default=0) > ALL:
            raise bad_data("its buttons are not valid")
        self.acknowledged = max(self.acknowledged, inputs.received)
        self.remote += inputs.buttons[len(self.remote) - inputs.first :]
