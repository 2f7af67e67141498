-- Missions 9 to 12, by slot. Each is a `require` of a file that returns its level's id.
return {
  (require "campaign.marsh_lights"),
  (require "campaign.trial_by_water"),
  (require "campaign.dead_weight"),
  (require "campaign.wolfs_clothing"),
}
