-- Missions 17 to 20, by slot. Each is a `require` of a file that returns its level's id.
return {
  (require "campaign.no_mans_land"),
  (require "campaign.iron_rain"),
  (require "campaign.dead_mens_guns"),
  (require "campaign.the_pour"),
}
