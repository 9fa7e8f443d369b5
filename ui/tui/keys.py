"""Keys that work under a Russian layout too."""

from textual.binding import Binding

_RUSSIAN = dict(zip("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить", strict=True))


def bind(keys: str, action: str, priority: bool = False) -> Binding:
    """`keys` are separated by commas. A letter also binds the Russian one on the same key."""
    names = keys.split(",")
    for name in list(names):
        held, plus, letter = name.rpartition("+")
        if letter in _RUSSIAN:
            names.append(f"{held}{plus}{_RUSSIAN[letter]}")
    return Binding(",".join(names), action, show=False, priority=priority)


def digits(action: str) -> list[Binding]:
    return [bind(str(digit), f"{action}({digit})") for digit in range(10)]
