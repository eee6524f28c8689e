### What the cards, tiles and boards say.

## Missions

mission-activation = Pro Auge auf { FORM($die, "dative") }: { $effect }.
mission-ejection = Beim Abräumen: { $effect }.
mission-shared-ejection = Beim Abräumen: { $effect }, wenn sie dir gehört; { $visitor }, wenn du ein Schiff darauf hast.
mission-reward = Beim Platzieren: { $effect }.
mission-technologies = Neu in der Auslage: { $colours }.
in-turn = { $first }, dann { $rest }

## Tiles

tile-fired = Beim Auslösen: { $effect }.
tile-end-scoring = Bei Spielende: { $vp } SP pro { FORM($item, "dative") }, bis zum Limit dieses Plättchens.
tile-boost = Plättchen wenden und { $boost }.
boost-set = { FORM($die, "accusative") } auf 3 drehen
boost-recolour = { FORM($die, "accusative") } für diesen Zug umfärben
boost-lock = in Sequenz B { FORM($die, "accusative") } kostenlos sichern
boost-action = bei Aktion { $action } ({ $name }) { $vp } SP erhalten

## The frigate

action-text = { $kind ->
    [discover] Kaufe mit den Augen des Würfels Plättchen für dein Raster.
    [repair] Nimm pro Auge einen Schadensstein. Lagere ihn als Trümmerteil ein oder löse damit ein Plättchen aus.
    [destroy] Zerstöre pro Auge eine Verwüsterkarte, immer ganze Stapel. Die Karten kommen auf deine Hand.
   *[command] Fliege ein Schiff ein Feld pro Auge. Auf einem Feld dieser Farbe darf es dann eine Mission platzieren.
}
species = { $colour ->
    [orange] Melurianer
    [gray] Xhavits
   *[green] Tsoths
}

## Ravager cards

ravager-text = Wenn du Aktion { $action } ausführst und diese Karte oben liegt: { CAPITAL($penalty) }.
penalty-label-damage-action = Trifft Aktion { $action }
penalty-damage-action = Aktion { $action } wird beschädigt
penalty-label-damage-die = Trifft Würfel
penalty-damage-die = { $die } im Vorrat wird beschädigt
penalty-label-lose-mission = Mission weg
penalty-lose-mission = du wirfst eine Mission aus deiner Hand ab
penalty-label-lose-ravager = Verwüster weg
penalty-lose-ravager = du wirfst eine Verwüsterkarte aus deiner Hand ab
penalty-label-capture = Fängt Roboter
penalty-capture = einer deiner Roboter aus dem Pausenraum wird festgehalten, bis der Verwüster zerstört ist

## The halves of Hal's cards

hal-half-command = { $name } ({ colour })
hal-half-standard-only = { $name }, nur Standardplättchen
hal-half-upward = { $name }, ab Aktion 1 aufwärts
hal-half-downward = { $name }, ab Aktion 6 abwärts

## The rows of the score sheet

score-source = { $source ->
    [start] SP zu Beginn
    [bonus] Startbonus
    [placement] Platzierte Missionen
    [activation] Aktivierte Missionen
    [owners-use] Mitnutzung
    [ejection] Abgeräumte Missionen
    [tiles] Ausgelöste Plättchen
    [boosts] Boosts
    [hal] Hals übrige Erträge
    [unused-pips] Ungenutzte Augen
    [damaged-dice] Beschädigte Würfel
    [spes] Restgüter auf Spes
   *[advanced-tiles] Fortschrittsplättchen
}
