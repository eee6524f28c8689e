### The names of the shipped packs' Missions.

# A name is printed on a small card, so keep it to about 16 letters, with no word over 11. It stands
# in sentences as a title, with no article. Orange Missions visit the Melurians, who are desert
# traders; gray the Xhavits, who are miners; and green the Tsoths, who are warriors.
mission-name = { $card ->
    [orange-1] Amber Bazaar
    [orange-2] Spice Terraces
    [orange-3] Dune Caravan
    [orange-4] Oasis Pact
    [orange-5] Curio Market
    [orange-6] Relic Museum
    [orange-7] Tinker Guild
    [orange-8] Sun Archive
    [orange-9] Clay Nursery
    [orange-10] Kiln Fathers
    [orange-11] Harvest Fair
    [orange-12] Copper School
    [orange-13] Golden Treaty
    [orange-14] Desert Embassy
    [orange-15] Song of Iron
    [orange-16] Parting Gift
    [orange-17] Star Almanac
    [orange-18] Ring Festival
    [orange-19] Lantern Night
    [orange-20] Pilgrim Road
    [gray-1] Ore Exchange
    [gray-2] Labour Bureau
    [gray-3] Scrap Foundry
    [gray-4] Slag Refinery
    [gray-5] Night Shift
    [gray-6] Salvage Dock
    [gray-7] Crystal Vault
    [gray-8] Hiring Hall
    [gray-9] Parts Broker
    [gray-10] Great Smelter
    [gray-11] Survey Office
    [gray-12] Assay Lab
    [gray-13] Steel Charter
    [gray-14] Relay Network
    [gray-15] War Ledger
    [gray-16] Final Audit
    [gray-17] Orbit Census
    [gray-18] Joint Venture
    [gray-19] Free Port
    [gray-20] Miners' Moot
    [green-1] Trophy Hunt
    [green-2] Bounty Board
    [green-3] Hull Traders
    [green-4] Fresh Recruits
    [green-5] Spoils of War
    [green-6] Living Wharf
    [green-7] Grand Armada
    [green-8] War Council
    [green-9] Pathfinders
    [green-10] Fang Tribute
    [green-11] Prisoner Swap
    [green-12] Spawning Fleet
    [green-13] Blood Oath
    [green-14] Picket Line
    [green-15] Saga of Suns
    [green-16] Last Salute
    [green-17] Honour Guard
    [green-18] Great Hunt
    [green-19] Rear Guard
   *[green-20] Convoy Escort
}

lean-mission-name = { $card ->
    [orange-1] Water Market
    [orange-2] Salt Road
    [orange-3] Seed Bank
    [orange-4] Dowry Chest
    [orange-5] Glass Blowers
    [orange-6] Rag Fair
    [orange-7] Pawn Shop
    [orange-8] Grand Auction
    [orange-9] Foster Home
    [orange-10] Well Diggers
    [orange-11] Shade School
    [orange-12] Temple Tithe
    [orange-13] Drought Relief
    [orange-14] Beacon Towers
    [orange-15] Ancestor Hall
    [orange-16] Heirloom
    [orange-17] Sand Scrolls
    [orange-18] Rain Dance
    [orange-19] Shared Table
    [orange-20] Last Harvest
    [gray-1] Thin Seam
    [gray-2] Deep Shaft
    [gray-3] Rust Yard
    [gray-4] Wrecking Crew
    [gray-5] Double Shift
    [gray-6] Sorting Belt
    [gray-7] Company Store
    [gray-8] Weigh House
    [gray-9] Arc Furnace
    [gray-10] Ice Quarry
    [gray-11] Spoil Heap
    [gray-12] Stamp Mill
    [gray-13] Scrap Quota
    [gray-14] Arms Account
    [gray-15] Old Claims
    [gray-16] Long Contract
    [gray-17] Cable Lines
    [gray-18] Strike Fund
    [gray-19] Rescue Party
    [gray-20] Toll Gate
    [green-1] Skull Wall
    [green-2] Ship Levy
    [green-3] Trial by Fire
    [green-4] Prize Court
    [green-5] Wolf Pack
    [green-6] Hatchery
    [green-7] Outriders
    [green-8] Duelling Pit
    [green-9] Blood Price
    [green-10] Siege Fleet
    [green-11] Ransom
    [green-12] Bone Carvers
    [green-13] Sworn Fleet
    [green-14] Long Watch
    [green-15] Hall of Scars
    [green-16] Vendetta
    [green-17] War Songs
    [green-18] Funeral Pyre
    [green-19] Last Stand
   *[green-20] Uneasy Truce
}

# The names of the packs that come with the game. "Lean" means that goods and points are scarce.
standard-pack-name = Standard
lean-pack-name = Lean

# One short line each, which tells a player how the pack plays.
standard-pack-note = Generous Missions, cheap advanced tiles and high scores.
lean-pack-note = Fewer points, dearer advanced tiles and a tougher Hal.
