"""Host an online game, with a code or on a UDP port."""

import argparse

from game.commands import online_options, options
from game.files import file_warnings
from game.files.names import quoted
from game.files.rulesets import DEFAULT, choose_ship, load_rules
from game.files.settings import MAX_PORT
from game.net.servers import is_numeric
from game.net.transport import ANY_ADDRESS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    text = "use only this UDP port, with no code and no outside service"
    parser.add_argument("--port", type=options.whole_number(1, MAX_PORT), metavar="N", help=text)
    text = "open the port on this address of the machine (default: all of IPv4; :: adds IPv6)"
    parser.add_argument("--bind", type=_ip_address, default=ANY_ADDRESS, metavar="ADDRESS", help=text)
    text = "a ruleset's name or file"
    parser.add_argument("--rules", default=argparse.SUPPRESS, metavar="NAME", help=text)
    online_options.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    online_options.check(arguments)
    name = arguments.rules or DEFAULT
    rules = load_rules(name, key="--rules")
    file_warnings.report(file_warnings.about_named_ruleset(name))
    if arguments.ship is not None:
        arguments.ship = choose_ship("", "--ship", arguments.ship, rules)
    if arguments.headless:
        from game.commands import headless

        return headless.host(arguments, rules)
    from game.commands import graphical

    return graphical.host(arguments, rules if arguments.rules else None)


def _ip_address(text: str) -> str:
    address = "127.0.0.1" if text.strip() == "localhost" else text.strip()
    if not is_numeric(address):
        problem = f"{quoted(text)} will not do. Write one of this machine's addresses, such as 192.168.1.20"
        raise argparse.ArgumentTypeError(problem)
    return address
