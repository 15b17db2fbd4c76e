"""Python cannot wait for the page. So a request that needs it is dropped, and run again with the answer."""

import json
from typing import Any

answers: dict[str, str] = {}
"""For the request in hand, as JSON."""


class Question(BaseException):
    """It is no `Exception`, so that it passes every handler on its way out. Its text is JSON."""


def ask(job: str, question: object) -> Any:
    """What the page's `templates/site/jobs/JOB.js` answers."""
    key = json.dumps([job, question])
    if key not in answers:
        raise Question(key)
    return json.loads(answers[key])
