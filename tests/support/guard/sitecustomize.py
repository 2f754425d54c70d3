"""Python imports this as it starts, in every process that a test starts."""

import network_guard

network_guard.install()
