"""A private D-Bus session, with a stand-in for a desktop's screen saver on it."""

import contextlib
import subprocess
import threading

from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.support.display import require

# It names no folder of services, so the bus can start none of the machine's own.
CONFIG = """<busconfig><listen>unix:dir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


@contextlib.contextmanager
def screen_saver_service(folder):
    """Yield the bus's address, and a list of the requests to stay awake that are in force."""
    require("dbus-daemon", ["dbus-daemon"])
    config, inhibitors = folder / "bus.conf", []
    config.write_text(CONFIG, encoding="utf-8")
    command = ["dbus-daemon", f"--config-file={config}", "--print-address", "--nofork"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        try:
            address = bus.stdout.readline().strip()
            connection = open_dbus_connection(address)
            connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
            threading.Thread(target=_serve, args=(connection, inhibitors), daemon=True).start()
            yield address, inhibitors
        finally:
            bus.terminate()


def _serve(connection, inhibitors):
    with connection, contextlib.suppress(ConnectionError):
        while True:
            call = connection.receive()
            if call.header.message_type != MessageType.method_call:
                continue
            if call.header.fields[HeaderFields.member] == "Inhibit":
                inhibitors.append(call.body)
                connection.send(new_method_return(call, "u", (len(inhibitors),)))
            else:
                inhibitors.pop()
                connection.send(new_method_return(call))
