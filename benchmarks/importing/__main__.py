"""`python -m benchmarks.importing [FILE…]` judges sets of abilities; with no file, those beside it."""

import sys
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.importing.judging import Sample, Verdict, can_be_answered, judge


def samples_in(path: Path) -> list[Sample]:
    written = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    return [Sample(e["name"], e["page"], tuple(e.get("means", ())), e.get("counters")) for e in written]


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or sorted(Path(__file__).parent.glob("*.yaml")):
        samples = samples_in(path)
        verdicts = [judge(sample) for sample in samples]
        counts, unsettled = Counter(verdicts), sum(not sample.means for sample in samples)
        print(f"{path.name}: {len(samples)} abilities, {unsettled} unsettled by their text:", end=" ")
        print(", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict))
        asked = [
            s for s, verdict in zip(samples, verdicts, strict=True) if verdict is Verdict.ASKS and s.means
        ]
        print(f"  of the {len(asked)} others that ask, a choice settles {sum(map(can_be_answered, asked))}")
        for sample, verdict in zip(samples, verdicts, strict=True):
            if verdict in (Verdict.WRONG, Verdict.DROPPED):
                print(f"  {verdict}: {sample.name}")
