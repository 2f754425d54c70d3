"""A private D-Bus session with a desktop's screen saver service on it."""

import contextlib
import subprocess
import threading

from jeepney import MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.support.display import require

# Any user may connect, since root runs a build as nobody.
CONFIGURATION = """<busconfig>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


@contextlib.contextmanager
def screen_saver(folder):
    """Yields the bus's address, and an event that is set once a program asks to keep the screen awake."""
    require("dbus-daemon", ["dbus-daemon"])
    configuration, inhibited = folder / "bus.conf", threading.Event()
    configuration.write_text(CONFIGURATION.format(socket=folder / "bus"), encoding="utf-8")
    command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={configuration}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        try:
            address = daemon.stdout.readline().strip()
            connection = open_dbus_connection(address)
            connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            threading.Thread(target=_serve, args=(connection, inhibited), daemon=True).start()
            yield address, inhibited
        finally:
            daemon.terminate()


def _serve(connection, inhibited):
    with connection, contextlib.suppress(ConnectionError):
        while True:
            call = connection.receive()
            if call.header.message_type == MessageType.method_call:
                connection.send(new_method_return(call, "u", (1,)))
                if "Inhibit" in call.header.fields.values():
                    inhibited.set()
