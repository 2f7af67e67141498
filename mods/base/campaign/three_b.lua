-- Missions 21 to 24, by slot. Each is a `require` of a file that returns its level's id.
return {
  (require "campaign.restless"),
  (require "campaign.grey_lung"),
  (require "campaign.meltdown"),
  (require "campaign.throne"),
}
