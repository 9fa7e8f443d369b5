"""The rules on show: a tour, a move bench, a firing range and a skirmish, on the real core."""
