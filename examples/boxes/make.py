"""Makes up street scenes and two detectors' boxes, and writes them beside this script for `npm run format` to lay out."""

import json
import random
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
WIDTH, HEIGHT = 1280, 720
# Each class's id, how often it occurs, and its width over its height.
CLASSES = {"person": (1, 4, 0.4), "car": (2, 4, 1.7), "bicycle": (3, 2, 1.1)}
scenes = random.Random(0)


def somewhere(rng: random.Random, name: str) -> list[int]:
    height = rng.randint(40, 220)
    width = round(height * CLASSES[name][2])
    return [rng.randint(0, WIDTH - width), rng.randint(250, HEIGHT - height), width, height]


def lines(entries: list[dict[str, Any]]) -> str:
    return "[\n" + ",\n".join(json.dumps(entry) for entry in entries) + "\n]"


images = [{"id": 100 + number, "file_name": f"street-{number:03}.jpg", "light": "night" if number % 3 == 0 else "day"} for number in range(80)]
objects = [
    (image, name, somewhere(scenes, name))
    for image in images
    for name in scenes.choices(list(CLASSES), [share for _, share, _ in CLASSES.values()], k=scenes.randint(1, 6))
]


def detect(seed: int, lost_at_night: float) -> list[dict[str, Any]]:
    """Both detectors find the same boxes hard. `lost_at_night` is the share of bicycles that one gets wrong in the dark."""
    own, shared = random.Random(seed), random.Random(99)
    found = []
    for image, name, box in objects:
        score = shared.uniform(0.2, 0.95) + own.gauss(0, 0.02)
        placed = [value + (shared.gauss(0, 0.05) + own.gauss(0, 0.01)) * box[2 + at % 2] for at, value in enumerate(box)]
        if name == "bicycle" and image["light"] == "night" and own.random() < lost_at_night:
            fault = own.choice(["faint", "off", "confused"])
            score *= 0.2 if fault == "faint" else 1
            placed[0] += 0.5 * box[2] if fault == "off" else 0
            name = "person" if fault == "confused" else name
        found.append((image, name, placed, score))
    for image in images:
        name = shared.choice(list(CLASSES))
        found.append((image, name, somewhere(shared, name), shared.uniform(0.05, 0.35)))
    return [
        {"image_id": image["id"], "category_id": CLASSES[name][0], "bbox": [round(value, 1) for value in box], "score": round(score, 3)}
        for image, name, box, score in sorted(found, key=lambda entry: entry[0]["id"])
    ]


annotations = [
    {"id": number, "image_id": image["id"], "category_id": CLASSES[name][0], "bbox": box, "area": box[2] * box[3], "iscrowd": 0}
    for number, (image, name, box) in enumerate(objects, 1)
]
categories = [{"id": number, "name": name} for name, (number, _, _) in CLASSES.items()]
(HERE / "labels.json").write_text(f'{{"categories": {lines(categories)},\n"images": {lines(images)},\n"annotations": {lines(annotations)}}}\n')
(HERE / "baseline.json").write_text(lines(detect(1, 0)) + "\n")
(HERE / "regressed.json").write_text(lines(detect(2, 0.8)) + "\n")
