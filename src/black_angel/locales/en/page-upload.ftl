### Opening a pack file. Its mistakes and warnings are in pack-check.ftl. $name is the file's name.

upload-open = Open a pack file
upload-checking = { TAG("file", $name) } is being checked…
upload-unusable = { $n ->
    [one] { TAG("file", $name) } cannot be used. Mend this, and open it again.
   *[other] { TAG("file", $name) } cannot be used. Mend these { $n } mistakes, and open it again.
}
upload-warned = { $n ->
    [one] { TAG("file", $name) } can be played, with { $n } warning.
   *[other] { TAG("file", $name) } can be played, with { $n } warnings.
}
upload-sound = { TAG("file", $name) } has no mistakes.
# For screen readers: the names of the two lists.
upload-mistakes = Mistakes
upload-warnings = Warnings
upload-too-large = The file is over the limit of 1 MB.
upload-unreadable = The file cannot be read.
