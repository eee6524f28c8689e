### The names of the shipped packs' Missions.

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

lean-mission-name = { $card ->
    [orange-1] Wassermarkt
    [orange-2] Salzstraße
    [orange-3] Saatbank
    [orange-4] Brauttruhe
    [orange-5] Glashütte
    [orange-6] Flohmarkt
    [orange-7] Pfandhaus
    [orange-8] Auktion
    [orange-9] Findelhaus
    [orange-10] Brunnenbau
    [orange-11] Zeltschule
    [orange-12] Tempelzehnt
    [orange-13] Dürrehilfe
    [orange-14] Leuchtfeuer
    [orange-15] Ahnenhalle
    [orange-16] Erbstück
    [orange-17] Sandschrift
    [orange-18] Regentanz
    [orange-19] Gastmahl
    [orange-20] Spätlese
    [gray-1] Dünnes Flöz
    [gray-2] Tiefschacht
    [gray-3] Rosthalde
    [gray-4] Abwracker
    [gray-5] Akkord
    [gray-6] Sortierband
    [gray-7] Werksladen
    [gray-8] Erzwaage
    [gray-9] Schmelzofen
    [gray-10] Eisbruch
    [gray-11] Abraum
    [gray-12] Pochwerk
    [gray-13] Schrottsoll
    [gray-14] Waffenkonto
    [gray-15] Schürfrecht
    [gray-16] Zeitvertrag
    [gray-17] Seilbahn
    [gray-18] Streikkasse
    [gray-19] Grubenwehr
    [gray-20] Mautstelle
    [green-1] Schädelwall
    [green-2] Aufgebot
    [green-3] Feuerprobe
    [green-4] Prisenhof
    [green-5] Wolfsrudel
    [green-6] Brutkammer
    [green-7] Vorreiter
    [green-8] Kampfgrube
    [green-9] Blutzoll
    [green-10] Belagerung
    [green-11] Lösegeld
    [green-12] Beinhaus
    [green-13] Flotteneid
    [green-14] Lange Wacht
    [green-15] Narbenhalle
    [green-16] Blutrache
    [green-17] Kriegslied
    [green-18] Totenfeuer
    [green-19] Bollwerk
   *[green-20] Burgfrieden
}

standard-pack-name = Standard
lean-pack-name = Karg

standard-pack-note = Großzügige Missionen, günstige Fortschrittsplättchen, hohe Punktzahlen.
lean-pack-note = Weniger Punkte, teurere Fortschrittsplättchen und ein härterer Hal.
