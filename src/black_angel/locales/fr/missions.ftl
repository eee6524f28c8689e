### The names of the shipped packs' Missions.

mission-name = { $card ->
    [orange-1] Bazar d’ambre
    [orange-2] Jardins d’épices
    [orange-3] Convoi des dunes
    [orange-4] Pacte de l’oasis
    [orange-5] Souk aux trésors
    [orange-6] Reliquaire
    [orange-7] Guilde des outils
    [orange-8] Annales solaires
    [orange-9] Berceau d’argile
    [orange-10] Maîtres potiers
    [orange-11] Foire aux grains
    [orange-12] École du cuivre
    [orange-13] Traité d’or
    [orange-14] Légat du désert
    [orange-15] Chant du fer
    [orange-16] Cadeau d’adieu
    [orange-17] Almanach astral
    [orange-18] Fête des anneaux
    [orange-19] Nuit des lampions
    [orange-20] Voie des pèlerins
    [gray-1] Bourse au minerai
    [gray-2] Main-d’œuvre
    [gray-3] Vieille fonderie
    [gray-4] Raffinerie
    [gray-5] Équipe de nuit
    [gray-6] Quai des épaves
    [gray-7] Crypte de cristal
    [gray-8] Halle d’embauche
    [gray-9] Ferrailleur
    [gray-10] Haut fourneau
    [gray-11] Arpenteurs
    [gray-12] Labo d’analyse
    [gray-13] Charte d’acier
    [gray-14] Réseau de relais
    [gray-15] Dette de guerre
    [gray-16] Dernier bilan
    [gray-17] Cadastre orbital
    [gray-18] Consortium
    [gray-19] Port franc
    [gray-20] Diète des mineurs
    [green-1] Trophée de chasse
    [green-2] Mise à prix
    [green-3] Troc de coques
    [green-4] Jeunes recrues
    [green-5] Butin de guerre
    [green-6] Chantier vivant
    [green-7] Grande Armada
    [green-8] Conseil de guerre
    [green-9] Éclaireurs
    [green-10] Tribut des crocs
    [green-11] Échange d’otages
    [green-12] Flotte mère
    [green-13] Serment de sang
    [green-14] Avant-postes
    [green-15] Saga des soleils
    [green-16] Dernier salut
    [green-17] Garde d’honneur
    [green-18] Grande Traque
    [green-19] Arrière-garde
   *[green-20] Escorte de convoi
}

lean-mission-name = { $card ->
    [orange-1] Marché de l’eau
    [orange-2] Route du sel
    [orange-3] Grenier à graines
    [orange-4] Coffre de noces
    [orange-5] Maîtres verriers
    [orange-6] Foire aux puces
    [orange-7] Prêt sur gages
    [orange-8] Grandes enchères
    [orange-9] Foyer d’accueil
    [orange-10] Puisatiers
    [orange-11] École de l’ombre
    [orange-12] Dîme du temple
    [orange-13] Aide aux oasis
    [orange-14] Tours de guet
    [orange-15] Salle des aïeux
    [orange-16] Bien de famille
    [orange-17] Écrits de sable
    [orange-18] Danse de la pluie
    [orange-19] Table commune
    [orange-20] Dernière récolte
    [gray-1] Maigre filon
    [gray-2] Puits profond
    [gray-3] Parc à rouille
    [gray-4] Casseurs
    [gray-5] Double poste
    [gray-6] Tapis de tri
    [gray-7] Économat
    [gray-8] Poids public
    [gray-9] Four à arc
    [gray-10] Mine de glace
    [gray-11] Terril
    [gray-12] Concasseur
    [gray-13] Quota de métal
    [gray-14] Compte d’armes
    [gray-15] Vieux titres
    [gray-16] Long contrat
    [gray-17] Câbles tendus
    [gray-18] Caisse de grève
    [gray-19] Sauveteurs
    [gray-20] Péage
    [green-1] Mur des crânes
    [green-2] Levée navale
    [green-3] Épreuve du feu
    [green-4] Cour des prises
    [green-5] Meute
    [green-6] Couvoir
    [green-7] Voltigeurs
    [green-8] Fosse aux duels
    [green-9] Prix du sang
    [green-10] Flotte de siège
    [green-11] Rançon
    [green-12] Tailleurs d’os
    [green-13] Flotte jurée
    [green-14] Longue veille
    [green-15] Salle des braves
    [green-16] Vendetta
    [green-17] Chants de guerre
    [green-18] Bûcher funèbre
    [green-19] Dernier carré
   *[green-20] Trêve fragile
}

standard-pack-name = Standard
lean-pack-name = Frugal

standard-pack-note = Missions généreuses, tuiles avancées bon marché, scores élevés.
lean-pack-note = Moins de points, des tuiles avancées plus chères et un Hal plus coriace.
