### The names of the standard pack's Missions.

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

standard-pack-name = Standard
lean-pack-name = Frugal

standard-pack-note = Missions généreuses, tuiles avancées bon marché, scores élevés.
lean-pack-note = Moins de points, des tuiles avancées plus chères et un Hal plus coriace.
