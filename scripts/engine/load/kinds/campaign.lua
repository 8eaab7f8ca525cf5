--- A campaign is a list of stages. Each is a mode written in place, with a few more fields; see
--- scripts/types/campaign.lua.
local Loader = require("engine.load.loader")
local mode = require("engine.load.kinds.mode")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local MAX_STAGES = 500

---@type luamino.Check
local function stage_id(value, place)
  if type(value) == "string" and #value <= 40 and value:find("^[%w_-]+$") then return value end
  place:report('expected up to 40 letters, digits, - and _, as in "first_steps"')
end

---@type luamino.Check
local function stars(value, place)
  local checked = schema.map(schema.list(schema.number(-1e15, 1e15), 2, 2))(value, place)
  local names = schema.names(checked or {})
  if names[1] and not names[2] and checked[names[1]] then return checked end
  if checked then place:report("expected one figure, as in { time = { 60, 40 } }") end
end

--- The fields of a stage that are not a mode's settings. As any mode that is written in place, it
--- may have those of every definition.
---@type table<string, luamino.Check>
local OWN = schema.join(Loader.ABOUT, {
  id = stage_id,
  text = schema.text,
  chapter = schema.text,
  extends = schema.reference("mode"),
  stars = stars,
  after = schema.list(stage_id, 0, MAX_STAGES),
  needs_stars = schema.integer(0, 3 * MAX_STAGES),
  solution = schema.text,
  opponent = schema.record({
    name = schema.text,
    bot = schema.named("bot"),
    speed = schema.number(0.1, 1000),
    mode = schema.named("mode"),
    match = schema.named("match"),
    rounds = schema.integer(1, 99),
  }),
})
OWN.kind = nil

local fields = schema.join(mode.fields, OWN)
fields.ranks, fields.rank_unfinished = nil, nil

---@class luamino.CampaignKind: luamino.Kind
---@field only string? the stage that is being played; the host has checked the others already
local campaign_kind = { fields = {} }

--- Its copy has the mode's settings apart, under `settings`.
---@type luamino.Check
local function stage(value, place)
  local id = campaign_kind.only and type(value) == "table" and rawget(value, "id")
  if type(id) == "string" and id ~= campaign_kind.only then return { id = id, place = place } end
  local settings = schema.record(fields)(value, place)
  if not settings then return end
  local own = { settings = settings, place = place }
  for name in pairs(OWN) do
    own[name], settings[name] = settings[name] or nil, nil
  end
  if value.id then return own end
  place:report('a stage needs an `id`, under which its stars are saved, as in id = "first_steps"')
end

--- A stage waits only for earlier ones, so every stage can be reached.
---@param campaign luamino.Loaded
local function verify(campaign)
  local stages, earlier = campaign.settings.stages, {}
  if not stages then return campaign.place:report("a campaign needs a list of `stages`") end
  for number, each in ipairs(campaign.own.stages or {}) do
    local place = each.place
    if earlier[each.id] then
      place:at("id"):report("stage %d has the id '%s' too", earlier[each.id], each.id)
    end
    for index, id in ipairs(each.after or {}) do
      if not earlier[id] then
        local hint = spelling.hint(id, schema.names(earlier))
        place:at("after"):at(index):report("no earlier stage has the id '%s'%s", id, hint)
      end
    end
    if (each.needs_stars or 0) > 3 * (number - 1) then
      place:at("needs_stars"):report("the stages before it have only %d stars", 3 * (number - 1))
    end
    earlier[each.id] = number
  end
end

campaign_kind.fields.stages, campaign_kind.verify = schema.list(stage, 1, MAX_STAGES), verify

return campaign_kind
