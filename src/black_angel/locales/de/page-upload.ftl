### Opening a pack file.

upload-open = Set-Datei öffnen
upload-checking = { TAG("file", $name) } wird geprüft …
upload-unusable = { $n ->
    [one] { TAG("file", $name) } ist nicht spielbar. Behebe diesen Fehler und öffne die Datei noch einmal.
   *[other] { TAG("file", $name) } ist nicht spielbar. Behebe diese { $n } Fehler und öffne die Datei noch einmal.
}
upload-warned = { $n ->
    [one] { TAG("file", $name) } ist spielbar, mit { $n } Warnung.
   *[other] { TAG("file", $name) } ist spielbar, mit { $n } Warnungen.
}
upload-sound = { TAG("file", $name) } ist fehlerfrei.
upload-mistakes = Fehler
upload-warnings = Warnungen
upload-too-large = Die Datei ist größer als die erlaubten 1 MB.
upload-unreadable = Die Datei lässt sich nicht lesen.
