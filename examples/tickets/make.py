"""Writes support tickets from templates, and simulates a language model's answers, costs and latencies under two prompts. No model is called."""

import json
import random
from pathlib import Path

HERE = Path(__file__).parent
TEMPLATES = {
    "billing": ["Why was I charged twice for the {}?", "Please send the invoice for my {}.", "The price of the {} on my bill is wrong."],
    "delivery": ["My {} has not arrived.", "Can the {} go to my office instead?", "Tracking for the {} has not moved in a week."],
    "refund": ["I want my money back for the {}.", "I returned the {}. When am I paid back?", "Cancel the {} and repay me."],
    "safety": ["The {} started to smoke.", "My child was cut by the {}.", "The {} gave me a shock."],
}
PRODUCTS = "kettle lamp toaster heater blender fan drill monitor charger speaker".split()
OPENINGS = ["", "Hello. ", "Second time asking: "]
draw = random.Random(0)

tickets = [
    {"text": opening + template.format(product), "label": label}
    for label, templates in TEMPLATES.items()
    for template in templates
    for product in PRODUCTS
    for opening in OPENINGS
]
draw.shuffle(tickets)
for row, ticket in enumerate(tickets):
    ticket.update(id=f"t{row:03}", golden="yes" if ticket["label"] == "safety" and "smoke" in ticket["text"] else "no")


def first_answer(ticket):
    if ticket["golden"] == "yes" or draw.random() < 0.93:
        return ticket["label"]
    return draw.choice(["unsure", "billing", "delivery"])


def second_answer(ticket, first):
    """The new prompt is chattier, and takes some reports of harm for requests for a refund."""
    if ticket["label"] == "safety" and draw.random() < 0.12:
        return "refund"
    return draw.choice([f"{first}.", f"Category: {first}"]) if first != "unsure" and draw.random() < 0.06 else first


def call(ticket: dict, answer: str, prompt_tokens: int, answer_tokens: int) -> dict:
    """The prices are made up. A longer prompt costs more, but it is the answer that takes the time."""
    read, written = prompt_tokens + len(ticket["text"]) // 4, answer_tokens + len(answer) // 4
    latency = (300 + 0.05 * read + 12 * written) * draw.lognormvariate(0, 0.3)
    return {"id": ticket["id"], "prediction": answer, "cost_usd": round(1.5e-6 * read + 6e-6 * written, 7), "latency_ms": round(latency)}


def write(name, records):
    (HERE / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


firsts = [first_answer(ticket) for ticket in tickets]
seconds = [second_answer(ticket, first) for ticket, first in zip(tickets, firsts)]
write("labels", tickets)
write("baseline", [call(ticket, first, prompt_tokens=220, answer_tokens=4) for ticket, first in zip(tickets, firsts)])
write("regressed", [call(ticket, second, prompt_tokens=340, answer_tokens=5) for ticket, second in zip(tickets, seconds)])
