### Why the edition that runs wholly in a browser turns a request down.

refusal-bad-saved-pack = das Set des Spielstands ist beschädigt: { $mistake }
refusal-needs-server = nur auf einem Server kann ein Platz für einen Gast frei bleiben
refusal-browser-fault = im Spiel ist ein Fehler aufgetreten; Näheres steht in der Konsole des Browsers
