### The names of the standard pack's Missions.

mission-name = { $card ->
    [orange-1] Amberbasar
    [orange-2] Gewürzhain
    [orange-3] Karawane
    [orange-4] Oasenpakt
    [orange-5] Trödelmarkt
    [orange-6] Reliktsaal
    [orange-7] Tüftlerbund
    [orange-8] Solararchiv
    [orange-9] Lehmwiege
    [orange-10] Ofenväter
    [orange-11] Erntemarkt
    [orange-12] Lehrhütte
    [orange-13] Goldvertrag
    [orange-14] Wüstenboten
    [orange-15] Eisenlied
    [orange-16] Reisesegen
    [orange-17] Sternatlas
    [orange-18] Fest der Ringe
    [orange-19] Lichterfest
    [orange-20] Pilgerpfad
    [gray-1] Erzbörse
    [gray-2] Arbeitsbüro
    [gray-3] Gießerei
    [gray-4] Raffinerie
    [gray-5] Spätschicht
    [gray-6] Wrackdock
    [gray-7] Quarzkammer
    [gray-8] Heuerhalle
    [gray-9] Teilehandel
    [gray-10] Hochofen
    [gray-11] Messwarte
    [gray-12] Prüflabor
    [gray-13] Stahlcharta
    [gray-14] Relaisnetz
    [gray-15] Kriegskasse
    [gray-16] Kassensturz
    [gray-17] Orbitzensus
    [gray-18] Konsortium
    [gray-19] Freihafen
    [gray-20] Knappschaft
    [green-1] Beutezug
    [green-2] Kopfgeld
    [green-3] Rumpfhandel
    [green-4] Rekruten
    [green-5] Kriegsbeute
    [green-6] Biowerft
    [green-7] Armada
    [green-8] Kriegsrat
    [green-9] Spähtrupp
    [green-10] Zahntribut
    [green-11] Geiselpakt
    [green-12] Brutflotte
    [green-13] Blutschwur
    [green-14] Vorposten
    [green-15] Sonnensaga
    [green-16] Ehrensalut
    [green-17] Leibgarde
    [green-18] Treibjagd
    [green-19] Nachhut
   *[green-20] Eskorte
}

standard-pack-name = Standard
lean-pack-name = Karg

standard-pack-note = Großzügige Missionen, günstige Fortschrittsplättchen, hohe Punktzahlen.
lean-pack-note = Weniger Punkte, teurere Fortschrittsplättchen und ein härterer Hal.
