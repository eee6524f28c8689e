### Why a hint's plan, or a review's better line, is preferred to another way to play.

## Sentences

why-compared = Verglichen mit { FORM($other, "dative") }: { CAPITAL($advantages) }.
why-patient = Mit { FORM($other, "dative") } hättest du jetzt { $vp } mehr. Für diesen Zug spricht aber: { CAPITAL($advantages) }.
why-flight = Der Flug lohnt sich: { CAPITAL($advantage) }.
why-other-die = der { FORM($die, "dative") } auf „{ $place }“
why-other-button = „{ $label }“
why-other = dem zweitbesten Zug

why-better = { CAPITAL($advantages) }.
why-better-patient = So erhältst du jetzt { $vp } weniger, aber { $advantages }.

why-two = { $first }, und { $second }
why-three = { $first }, { $second }, und { $third }

## Advantages

advantage-rated-higher = deine Stellung wird höher bewertet
advantage-vp = du erhältst { $vp } mehr
advantage-vp-at-end = du kannst bei Spielende mit { $vp } mehr rechnen
advantage-hal = { $hal } erhält { $vp } weniger
advantage-in-reach = { $mission } ist mit deiner { FORM($die, "dative") } erreichbar
advantage-in-later-reach = { $n ->
    [one] { $missions } ist mit einem späteren Würfel erreichbar
   *[other] { $missions } sind mit einem späteren Würfel erreichbar
}
advantage-will-pay = du wirst beim Abräumen von { $missions } belohnt
advantage-ships-saved = du hältst { $ships } vom hintersten Streifen fern
advantage-ships = du hast { $ships } mehr im All
advantage-no-end = du läutest das Spielende nicht ein
advantage-end = du läutest das Spielende ein
advantage-goods = du hast danach { $goods } mehr
advantage-tiles = du hast { $n } Plättchen mehr zum Auslösen
advantage-robots = du lässt { $robots } mehr für neue Würfel arbeiten
advantage-die-kept = du behältst deine { $die } für später
advantage-die-taken = du nimmst { FORM($rival, "dative") } die { $die } weg
advantage-new-dice = { $n ->
    [one] du wirfst { $n } neuen Würfel
   *[other] du wirfst { $n } neue Würfel
}
advantage-slots = { $n ->
    [one] du machst { $n } Kartenplatz frei
   *[other] du machst { $n } Kartenplätze frei
}

## Reviews that the first release stored in English

stored-words = { $first }{ $rest }
