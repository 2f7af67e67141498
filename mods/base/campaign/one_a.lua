-- Missions 1 to 4, by slot. Each is a `require` of a file that returns its level's id.
return {
  (require "campaign.hard_landing"),
  (require "campaign.flashpoint"),
  (require "campaign.pump_house"),
  (require "campaign.quarantine"),
}
