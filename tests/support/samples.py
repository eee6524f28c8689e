"""Compares today's answers with those that were kept beside a sample."""


def as_far_as(known, answer):
    """Returns the answer without the fields that it has gained since `known` was written."""
    if isinstance(known, dict) and isinstance(answer, dict):
        return {key: as_far_as(known[key], answer[key]) for key in answer if key in known}
    if isinstance(known, list) and isinstance(answer, list) and len(known) == len(answer):
        return [*map(as_far_as, known, answer)]
    return answer
