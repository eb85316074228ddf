"""Writes made-up sentences from templates, with their true tags and those of two simulated taggers."""

import json
import random
from pathlib import Path

HERE = Path(__file__).parent
NAMES = {
    "ROLE": ["the mayor", "the harbour master", "the head gardener", "the night porter", "the treasurer"],
    "ORG": ["Bluefern Bakery", "Quillmoor Water Board", "Tarnwick Rowing Club", "Oxlip", "Harrowgale Ferries"],
    "LOC": ["Tarnwick", "Quillmoor", "Lower Sedgeby", "Harrowgale", "Cape Orrel"],
    "DATE": ["Monday", "last spring", "3 March", "next week"],
}
TEMPLATES = [
    "ORG will open an office in LOC by DATE .",
    "A letter from ROLE reached ORG before DATE .",
    "The road to LOC is closed until DATE .",
    "Nobody at ORG has heard from ROLE .",
    "After a stop in LOC , ROLE went on to LOC .",
    "The meeting was moved , and nobody said why .",
]
draw = random.Random(0)


def tags_of(kind: str | None, length: int) -> list[str]:
    return [f"B-{kind}"] + [f"I-{kind}"] * (length - 1) if kind else ["O"] * length


def predicted(kind: str | None, words: list[str], hardness: float, is_regressed: bool) -> list[str]:
    # The regressed tagger has lost its list of organisations, and takes one that is named after a town for that town.
    if is_regressed and kind == "ORG" and words[0] in NAMES["LOC"] and hardness < 0.6:
        return tags_of("LOC", 1) + tags_of(None, len(words) - 1)
    if kind and hardness > 0.96:
        return tags_of(None, len(words))
    if kind and hardness > 0.92:
        return tags_of(None, len(words) - 1) + tags_of(kind, 1)
    return tags_of(kind, len(words))


files: dict[str, list[dict]] = {"labels": [], "baseline": [], "regressed": []}
for row in range(200):
    parts = [
        (slot, draw.choice(NAMES[slot]).split(), draw.random()) if slot in NAMES else (None, [slot], 0.0)
        for slot in draw.choice(TEMPLATES).split()
    ]
    tokens = [word for _, words, _ in parts for word in words]
    truth = [tag for kind, words, _ in parts for tag in tags_of(kind, len(words))]
    files["labels"].append({"id": f"s-{row:03}", "tokens": tokens, "ner_tags": truth})
    for name in ("baseline", "regressed"):
        tags = [tag for part in parts for tag in predicted(*part, name == "regressed")]
        files[name].append({"id": f"s-{row:03}", "prediction": tags})
for name, records in files.items():
    (HERE / f"{name}.jsonl").write_text("".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records))
