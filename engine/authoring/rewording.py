"""Finding the old text that a new one is a rewording of."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import chain, islice

_LEAST_LIKENESS = 0.6
_PIECE = 3
_MOST_COUNTED = 1000
_SHORTLIST = 8


def _plain(text: str) -> str:
    return text.lower().strip()


def _pieces(text: str) -> list[str]:
    padded = f" {_plain(text)} "
    return sorted({padded[at : at + _PIECE] for at in range(len(padded) - _PIECE + 1)})


class OldTexts:
    """Comparing every new text with every old one would take minutes in a large mission.

    So only the few that share most of its rarest runs of letters are compared in full.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        self._holding: defaultdict[str, list[str]] = defaultdict(list)
        for text in texts:
            for piece in _pieces(text):
                self._holding[piece].append(text)

    def closest(self, text: str) -> str | None:
        holders = sorted(filter(None, map(self._holding.get, _pieces(text))), key=len)
        shared = Counter(islice(chain.from_iterable(holders), _MOST_COUNTED))
        shortlist = sorted(shared, key=lambda old: (-shared[old], abs(len(old) - len(text))))
        matcher = SequenceMatcher(b=_plain(text), autojunk=False)
        best, to_beat = None, _LEAST_LIKENESS
        for old in shortlist[:_SHORTLIST]:
            matcher.set_seq1(_plain(old))
            # The quick ratio is never less than the true one.
            if matcher.quick_ratio() >= to_beat and (likeness := matcher.ratio()) >= to_beat:
                best, to_beat = old, likeness
        return best
