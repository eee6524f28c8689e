### The hint's button and card. What a hint says is in plans.ftl and why.ftl.

hint-name = Hint
hint-tip = Hint ({ $key })
hint-close = Close the hint
hint-thinking = Thinking…
# A small heading before the reason, in a hint and in a review.
hint-why = Why
# Screen readers say this before the hint's sentences.
hint-announced = Hint. The plan:
