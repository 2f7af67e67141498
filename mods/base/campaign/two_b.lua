-- Missions 13 to 16, by slot. Each is a `require` of a file that returns its level's id.
return {
  (require "campaign.sluices"),
  (require "campaign.the_dynamo"),
  (require "campaign.cell_block"),
  (require "campaign.cistern"),
}
