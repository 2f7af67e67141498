-- Missions 21 to 24, by slot. Each is a `require` of a file that returns its level's id.
return { false, false, false, (require "campaign.throne") }
