"""Fitting a message into as few posts as the board's limits allow."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gm_bot.boards.limits import Limits
from gm_bot.fairness.audit import audit_lines

SPARE_BYTES = 16
"""Kept free in every post, for the padding that gets it past a length-only duplicate check."""


@dataclass
class Piece:
    """Lines that stay together where they can, and the audit marks that go with them."""

    lines: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    leads: bool = False
    """It introduces the next piece, so no blank line follows it."""
    footnote: bool = False


def lay_out(pieces: Sequence[Piece], stand_in: Piece, limits: Limits, first_tag: int) -> list[str]:
    """The posts' texts. Of several, the first ends with `stand_in`: the board may refuse the rest."""
    if not any(piece.lines for piece in pieces):
        return []
    limits = replace(
        limits, max_bytes=limits.max_bytes - SPARE_BYTES, max_line_bytes=limits.max_line_bytes - SPARE_BYTES
    )

    def text(page: Sequence[Piece], number: int, spaced: bool = False) -> str:
        return _render(page, limits, first_tag + number, spaced)

    if limits.fits(text(pieces, 0)):
        pages = [list(pieces)]
    else:
        pages = [[]]

        def fits(piece: Piece) -> bool:
            page = [*pages[-1], piece, *([stand_in] if len(pages) == 1 else [])]
            return limits.fits(text(page, len(pages) - 1))

        for whole in pieces:
            # The stand-in has posted the prompt's marks already.
            whole = replace(whole, marks=[mark for mark in whole.marks if mark not in stand_in.marks])
            keep_whole = fits(whole) or (
                any(p.lines and not p.leads for p in pages[-1]) and limits.fits(text([whole], len(pages)))
            )
            for piece in [whole] if keep_whole else _by_line(whole, limits):
                if pages[-1] and not fits(piece):
                    pages.append([])
                pages[-1].append(piece)
        pages[0].append(stand_in)
    texts = []
    for number, page in enumerate(pages):
        spaced = text(page, number, spaced=True)
        texts.append(spaced if limits.fits(spaced) else text(page, number))
    return texts


def _by_line(piece: Piece, limits: Limits) -> list[Piece]:
    lines = [part for line in piece.lines for part in limits.wrap(line)]
    return [replace(piece, lines=[line], marks=[]) for line in lines] + [replace(piece, lines=[])]


def _render(page: Sequence[Piece], limits: Limits, tag: int, spaced: bool) -> str:
    lines: list[str] = []
    before = None
    for piece in (piece for piece in page if piece.lines):
        opens_section = piece.lines[0].startswith(("■", "【", ">>", "（次"))
        if spaced and before and not before.leads and (opens_section or piece.footnote != before.footnote):
            lines.append("")
        lines += [part for line in piece.lines for part in limits.wrap(line)]
        before = piece
    marks = [mark for piece in page for mark in piece.marks]
    return "\n".join([*lines, *audit_lines(tag, marks, limits.max_line_bytes)])
