### The hint's button and card.

hint-name = Tipp
hint-tip = Tipp ({ $key })
hint-close = Tipp schließen
hint-thinking = Denkt nach …
hint-why = Warum
hint-announced = Tipp. Der Plan:
