-- Missions 5 to 8, by slot. Each is a `require` of a file that returns its level's id.
return {
  (require "campaign.water_run"),
  (require "campaign.stampede"),
  (require "campaign.quarry"),
  (require "campaign.brood_pit"),
}
