"""Fits the weights of blame's ranking to the scenarios that it is tuned on.

`python -m tests.conformance.blame_fit` prints them, and how each scenario fares under weights fitted without it.
"""

import tempfile
from copy import copy
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from ovtui.rules.blame.origins import statement
from ovtui.rules.blame.ranking import Company, Conversation, alone, chances, company_of, has_evidence, likeliest
from ovtui.rules.blame.signals import Signals
from tests.conformance.blame_score import TUNED_ON, cases
from tests.support import Recording, open_world

SHRINKAGE = 0.3  # pulls every weight towards 0
ROUNDS = 24
FOLDS = 3


class Example:
    """One commit's lines in one memory. Each line's `causes` are positions, or `None` if it has no label."""

    def __init__(self, conversation, claims, causes):
        reading, topic = conversation.reading(claims), claims[0].topic
        self.signals, self.has_most = reading.signals(conversation.elsewhere(topic)), reading.has_most()
        self.dialogue, self.causes = conversation.dialogue, causes
        self.taken = partial(conversation.taken, topic)

    def offers(self, weights, more):
        """For each line that has a cause: whether the first message is one, or `None` if none is offered."""
        found = chances(self.dialogue, self.signals, self.taken(weights), weights, more)
        for own, has_most, causes in zip(found, self.has_most, self.causes):
            if causes:
                offered = likeliest(own, is_among_them=has_most)
                yield offered[0] in causes if offered else None

    def choices(self, weights):
        """For each line, a row for each sentence and one of zeros for "none", and which of them are right."""
        company = company_of(self.dialogue, alone(self.signals, weights), self.taken(weights))
        everything = np.concatenate([self.signals, company]).transpose(1, 2, 0)
        for rows, is_possible, causes in zip(everything, has_evidence(self.signals), self.causes):
            if causes is not None:
                is_right = np.isin(self.dialogue.message, self._less_repetitions(causes))[is_possible]
                yield np.vstack([rows[is_possible], 0 * rows[:1]]), np.append(is_right, not is_right.any())

    def _less_repetitions(self, causes):
        """To name the assistant for what a user had said would mark the line wrongly."""
        users = [position for position in causes if self.dialogue.messages[position].role == "user"]
        return [position for position in causes if not users or position < min(users) or position in users]


def examples(recording):
    """What blame asks of the ranking, outside an event's ranges, as it goes through a recording."""
    recording = copy(recording)
    recording.world = open_world(recording.workspace)  # one that remembers its answers would not ask again
    with patch.object(Conversation, "rank", autospec=True, side_effect=Conversation.rank) as rank:
        labelled = [case for case in cases(recording) if case.kind in ("caused", "invented")]
    truth = {(case.archive, statement(case.blamed.text)): case.causes for case in labelled}
    for conversation, claims, among in (call.args for call in rank.call_args_list):
        if claims and among is None:
            positions = {message.id: position for position, message in enumerate(conversation.messages)}
            named = [truth.pop((conversation.messages[-1].archive_uri, claim.text), None) for claim in claims]
            yield Example(
                conversation, claims, [ids and [positions[i] for i in ids if i in positions] for ids in named]
            )


def fit(found):
    """Newton's method, at half pace, on the likelihood that any of a line's causes is chosen."""
    weights = np.zeros(len(Signals._fields) + len(Company._fields))
    for _ in range(ROUNDS):
        gradient, curvature = SHRINKAGE * weights, SHRINKAGE * np.eye(len(weights))
        for rows, is_right in (choice for example in found for choice in example.choices(_named(weights)[0])):
            chance = np.exp(rows @ weights)
            chance /= chance.sum()
            expected = chance @ rows
            gradient += expected - (chance * is_right) @ rows / (chance @ is_right)
            curvature += (rows.T * chance) @ rows - np.outer(expected, expected)
        weights -= np.linalg.solve(curvature, gradient) / 2
    return _named(weights.round(2))


def _named(weights):
    return Signals(*weights[: len(Signals._fields)].tolist()), Company(*weights[len(Signals._fields) :].tolist())


def main():
    with tempfile.TemporaryDirectory() as parent:
        scenarios = {name: list(examples(Recording(f"{name}-0.5.2", Path(parent)))) for name in TUNED_ON}
    for left_out in (TUNED_ON[fold::FOLDS] for fold in range(FOLDS)):
        weights = fit([example for name in TUNED_ON if name not in left_out for example in scenarios[name]])
        for name in left_out:
            lines = [outcome for example in scenarios[name] for outcome in example.offers(*weights)]
            offered = [outcome for outcome in lines if outcome is not None]
            print(f"{name}: offered {len(offered) / len(lines):.1%}, of which right {np.mean(offered):.1%}")
    print("WEIGHTS = {}\nCOMPANY_WEIGHTS = {}".format(*fit([one for own in scenarios.values() for one in own])))


if __name__ == "__main__":
    main()
