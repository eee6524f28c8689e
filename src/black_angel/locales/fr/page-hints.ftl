### The hint's button and card.

hint-name = Conseil
hint-tip = Conseil ({ $key })
hint-close = Fermer le conseil
hint-thinking = Réflexion…
hint-why = Pourquoi
hint-announced = Conseil. Le plan :
