"""`python -m tools.wording` writes the weights. With `--check`, it says how they do on unseen sentences."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from gm_bot.authoring.compiling.sentences import signs
from gm_bot.authoring.compiling.sentences.flavour import A_RULE, CHAT
from gm_bot.authoring.compiling.sentences.limits import LEAST_ODDS
from tools.wording.training import examples, trained

_FOLDS, _RUN = 4, 50
"""Neighbouring sentences are alike, so they are held out in runs."""


def write() -> None:
    limit, rule = trained(examples("limits")), trained(examples("rules"))
    table = "".join(f"{sign}\t{limit.get(sign, 0)}\t{rule.get(sign, 0)}\n" for sign in sorted(limit | rule))
    Path(signs.__file__).with_name("weights.tsv").write_text(table, encoding="utf-8", newline="\n")


def check(kind: str, thresholds: Iterable[int]) -> None:
    everything = examples(kind)
    sought: list[int] = []
    flavour: list[int] = []
    for fold in range(_FOLDS):
        weights = trained([each for at, each in enumerate(everything) if at // _RUN % _FOLDS != fold])
        for each in (each for at, each in enumerate(everything) if at // _RUN % _FOLDS == fold):
            odds = signs.PRIOR + sum(weights.get(sign, 0) for sign in each.signs)
            (flavour if each.is_flavour else sought).append(odds)
    for least in thresholds:
        missed = sum(odds < least for odds in sought) / len(sought)
        suspected = sum(odds >= least for odds in flavour) / len(flavour)
        print(f"At {least}: {missed:.1%} of {kind} missed, {suspected:.1%} of flavour suspected")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if parser.parse_args().check:
        check("limits", LEAST_ODDS.values())
        check("rules", (A_RULE, CHAT))
    else:
        write()
