-- Missions 5 to 8, by slot. Each is a `require` of a file that returns its level's id.
return { false, false, false, (require "campaign.brood_pit") }
