"""The language that the system is set to."""

import ctypes
import locale
import os
import subprocess
import sys


def system_language() -> str:
    """Its two letters, such as `it`; empty if the system does not say."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value[:2].lower()
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")[:2]
    if sys.platform == "darwin":  # An application that is opened from the Finder has none of the variables.
        asked = subprocess.run(["/usr/bin/defaults", "read", "-g", "AppleLocale"], capture_output=True)
        return asked.stdout.decode(errors="replace")[:2]
    return ""
