"""Keys that work under a Russian layout too."""

from textual.binding import Binding

_RUSSIAN = dict(zip("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить", strict=True))


def bind(keys: str, action: str, priority: bool = False) -> Binding:
    """`keys` are separated by commas. A letter binds its key in Russian and in capitals too."""
    names = keys.split(",")
    for name in list(names):
        held, plus, letter = name.rpartition("+")
        if letter in _RUSSIAN:
            names.append(f"{held}{plus}{_RUSSIAN[letter]}")
            names += [] if held else [letter.upper(), _RUSSIAN[letter].upper()]
    return Binding(",".join(names), action, show=False, priority=priority)


def digits(action: str) -> list[Binding]:
    return [bind(str(digit), f"{action}({digit})") for digit in range(10)]
