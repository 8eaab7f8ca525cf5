--- What a mode is ranked by, and the five thresholds of its ranks.
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local ranking = {}

local COUNT = 5

--- What a mode can be ranked by without having a field of that name.
local BUILT_IN = {
  score = true,
  time = true,
  none = true,
  lines = true,
  level = true,
  pieces = true,
  attack = true,
}

local thresholds = schema.list(schema.scalar, COUNT, COUNT)

--- Its copy has a list for each variant, and that of the default options is under "".
---@type luamino.Check
function ranking.check_ranks(value, place)
  if type(value) ~= "table" then return thresholds(value, place) end
  local own, variants = {}, {}
  for key, item in pairs(value) do
    if type(key) == "string" then
      variants[key] = thresholds(item, place:at(key))
    else
      own[key] = item
    end
  end
  if next(own) or not next(variants) then variants[""] = thresholds(own, place) end
  return variants
end

---@param settings table
---@return table field that it is ranked by, which is empty if the engine supplies it
local function ranked_field(settings)
  local rank = settings.rank or "score"
  if rank == "time" then return { lowest = true, format = "time" } end
  return rank ~= "score" and (settings.fields or {})[rank] or {}
end

---@param list luamino.OptionValue[]
---@param field table
---@param place luamino.Location
local function verify_order(list, field, place)
  local places, before = {}, nil
  for index, grade in ipairs(field.grades or {}) do
    places[grade] = index
  end
  for index, threshold in ipairs(list) do
    local value = threshold
    if field.grades then value = places[threshold] end
    if type(value) ~= "number" then
      local expected = field.grades and "one of the field's `grades`" or "a number"
      return place:at(index):report("expected %s, got %s", expected, tostring(threshold))
    end
    if before and (value == before or (value < before) ~= (field.lowest or false)) then
      local way = field.lowest and "lower" or "higher"
      return place:at(index):report("ranks go from easiest to hardest, so each must be %s", way)
    end
    before = value
  end
end

--- Reports thresholds that do not suit what the mode is ranked by.
---@param mode luamino.Loaded
function ranking.verify(mode)
  local settings, place = mode.settings, mode.place:at("ranks")
  if not mode.own.ranks then return end
  if settings.rank == "none" then return place:report('a mode with rank = "none" has no ranks') end
  for variant, list in pairs(mode.own.ranks) do
    local at = variant == "" and place or place:at(variant)
    verify_order(list, ranked_field(settings), at)
    for word in variant:gmatch("%S+") do
      if not (settings.options or {})[word:match("^(.-)=.")] then
        at:report('expected options of this mode and their values, as in ["lines=20"]')
      end
    end
  end
end

--- Ranks belong to the mode that lists them: they would be wrong for one that extends it.
---@param mode luamino.Loaded
---@param merged table the game's settings
---@return luamino.Ranking
function ranking.describe(mode, merged)
  for key, name in pairs({ rank = merged.rank, headline = mode.own.headline }) do
    if
      name and not (BUILT_IN[name] or merged.fields[name] or (mode.settings.fields or {})[name])
    then
      local hint = spelling.hint(name, schema.names(schema.join(BUILT_IN, merged.fields)))
      mode.place:at(key):fail('expected "score", "time", "none" or a field, got "%s"%s', name, hint)
    end
  end
  local field = ranked_field(merged)
  return {
    headline = merged.headline or nil,
    lowest = field.lowest or false,
    format = field.format or nil,
    grades = field.grades or nil,
    unfinished = mode.own.rank_unfinished or nil,
    ranks = mode.own.ranks or {},
  }
end

return ranking
