--- How a game is judged: its headline, its merit, the rank that it earns, and averages of games.
local ranks = {}

--- From the easiest.
ranks.NAMES = { "bronze", "silver", "gold", "platinum", "diamond" }

--- A value to show.
---@class luamino.Figure
---@field value number|string a time is in seconds
---@field is_time boolean

--- What a rank takes.
---@class luamino.Threshold: luamino.Figure
---@field merit number the least that earns it

--- The engine of an older replay says nothing of this.
---@type luamino.Ranking
local PLAIN = { lowest = false, ranks = {} }

local COUNTERS = { score = true, lines = true, level = true, pieces = true, attack = true }

--- Times are shown cut off at hundredths, and one that reads the same as a threshold meets it.
local TIME_SLACK = 0.01 - 1e-6

---@param info luamino.Info
---@return boolean
function ranks.is_by_field(info)
  return info.rank ~= "score" and info.rank ~= "time" and info.rank ~= "none"
end

--- One of a view's fields, or else one of its counters.
---@param view luamino.View
---@param name string?
---@return luamino.ViewField?
local function find_field(view, name)
  for _, field in ipairs(view.fields) do
    if field.name == name then return field end
  end
  if not (name and COUNTERS[name]) then return nil end
  return { name = name, value = view[name], format = "number" }
end

---@param field luamino.ViewField
---@param info luamino.Info
---@return luamino.Figure
local function figure_of(field, info)
  local is_time = field.format == "time" and type(field.value) == "number"
  return { value = is_time and field.value / info.rate or field.value, is_time = is_time }
end

--- The field that stands for a game, if its score or its time does not.
---@param info luamino.Info
---@param view luamino.View
---@return luamino.ViewField?
function ranks.headline(info, view)
  if view.match then return nil end
  return find_field(view, (info.ranking or PLAIN).headline)
    or ranks.is_by_field(info) and find_field(view, info.rank)
    or nil
end

--- Higher is better. The lowest grade has 0.
---@param ranking luamino.Ranking
---@param value number|string
---@return number?
local function merit_of(ranking, value)
  for index, grade in ipairs(ranking.grades or {}) do
    if grade == value then return index - 1 end
  end
  if type(value) ~= "number" then return nil end
  return ranking.lowest and -value or value
end

--- Adds to a game's result what only its mode's ranking can tell.
---@param result luamino.Result
---@param info luamino.Info
---@param view luamino.View at its end
function ranks.judge(result, info, view)
  local ranking, headline = info.ranking or PLAIN, ranks.headline(info, view)
  result.headline = headline and figure_of(headline, info)
  if result.status == "quit" and not ranking.unfinished then return end
  if info.rank == "score" then result.merit = result.score end
  local field = ranks.is_by_field(info) and find_field(view, info.rank)
  if not field or ranking.lowest and result.status ~= "won" then return end
  local merit = merit_of(ranking, figure_of(field, info).value)
  -- To have got nowhere is no record, but a score tells games of the lowest grade apart.
  if merit ~= 0 or ranking.lowest or ranking.grades and result.score > 0 then
    result.merit = merit
  end
end

--- What each rank takes, or nothing if the mode has no ranks for that variant.
---@param info luamino.Info
---@param variant string as a category has it
---@return luamino.Threshold[]
function ranks.thresholds(info, variant)
  local ranking, list = info.ranking or PLAIN, {}
  local is_time = ranking.format == "time"
  local values = ranking.ranks[variant] or ranking.ranks[variant:gsub("=%S+", "=*")]
  for index, value in ipairs(info.rank ~= "none" and values or {}) do
    local merit = merit_of(ranking, value)
    if not (merit and ranks.NAMES[index]) then return {} end
    local slack = is_time and ranking.lowest and TIME_SLACK or 0
    list[index] = { value = value, is_time = is_time, merit = merit - slack }
  end
  return list
end

--- How many ranks a game earns.
---@param thresholds luamino.Threshold[]
---@param game luamino.Record|{ merit: number? }|nil
---@return integer
function ranks.earned(thresholds, game)
  local count = 0
  for index, threshold in ipairs(game and game.merit and thresholds or {}) do
    if game and game.merit >= threshold.merit then count = index end
  end
  return count
end

--- The mean of the last games, leaving out the best and the worst. A race that was lost is the
--- worst, so two of them leave no average.
---@param games luamino.Record[] that were played to their end, oldest first
---@param count integer
---@param info luamino.Info
---@return luamino.Figure|false|nil average nil if there are too few games, or grades
function ranks.average(games, count, info)
  local ranking, merits = info.ranking or PLAIN, {}
  if #games < count or info.rank == "none" or ranking.grades then return nil end
  for index = 1, count do
    merits[index] = games[#games + 1 - index].merit or ranking.lowest and -math.huge or 0
  end
  table.sort(merits)
  if merits[2] == -math.huge then return false end
  local sum = 0
  for index = 2, count - 1 do
    sum = sum + merits[index]
  end
  local mean = (ranking.lowest and -sum or sum) / (count - 2)
  local is_whole = info.rank == "score" and math.abs(mean) >= 100
  return { value = is_whole and (mean + 0.5) // 1 or mean, is_time = ranking.format == "time" }
end

return ranks
