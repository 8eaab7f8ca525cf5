--- Plays the games that only an earlier game leads to: by a `sequel` event, or by saved progress.
local Sources = require("host.sandbox.sources")
local command = require("host.check.command")
local fault = require("host.base.fault")
local mods = require("host.mods")
local sequel = require("host.play.sequel")
local text = require("host.base.text")

local follow_ups = {}

--- For each round: sequels, sets of saved values, and repeats of a game that changes those.
local MAX_SEQUELS, MAX_SAVES, MAX_REPEATS = 24, 24, 12

--- A game that has been played without a fault.
---@class luamino.PlayedGame
---@field setup luamino.Setup
---@field mode string? the one that a test has named
---@field sources luamino.Sources
---@field play fun(player: luamino.CheckPlayer)
---@field progress table what it would save
---@field sequels table[] its `sequel` events

---@param values table<string, luamino.OptionValue>
---@return string
local function key_of(values)
  return table.concat(command.assignments(values), "\0")
end

--- The line that sends the event, if one of a game's scripts names it.
---@param script string to blame otherwise
---@param read string[] the game's scripts
---@return string
local function sequel_place(script, read)
  for _, other in ipairs({ script, table.unpack(read) }) do
    local source = Sources.new():answer("script", other) or "" --[[@as string]]
    local at = source:find("[\"']sequel[\"']")
    if at then return ("%s:%d"):format(mods.show(other), text.line_at(source, at)) end
  end
  return mods.show(script)
end

--- Loads each game that a sequel offers, and plays it as the game before it was played.
---@param series luamino.Series
---@param game luamino.PlayedGame
---@param event table
---@param tried table<string, true>
---@return integer count of those that were new
local function try_sequel(series, game, event, tried)
  local count, where = 0, nil
  local function blame(name, cause)
    where = where or sequel_place(series.script, game.sources:scripts())
    series.report:add(("%s: sequel.%s: %s"):format(where, name, cause))
  end
  for name in pairs(event) do
    if not (" type time again next "):find(" " .. tostring(name) .. " ", 1, true) then
      blame(name, "unknown field; a sequel has `again` and `next`")
    end
  end
  for _, name in ipairs({ "again", "next" }) do
    local changes = event[name]
    if type(changes) == "table" then
      local options = sequel.options(game.setup.options, changes)
      local key = (game.mode or "") .. "\0" .. key_of(options or {})
      if not tried[key] then
        tried[key], count = true, count + 1
        local ok, problem = fault.catch(series.again, series, game, options, game.progress)
        if not ok then blame(name, problem.message) end
      end
    elseif changes then
      blame(name, ("expected a table of options, got %s"):format(changes))
    end
  end
  return count
end

---@param series luamino.Series
---@param limit integer
local function try_sequels(series, limit)
  local tried = {}
  -- The list grows as they are played, so this goes on from stage to stage.
  for _, game in ipairs(series.played) do
    local event = game.sequels[#game.sequels]
    if event and limit > 0 then limit = limit - try_sequel(series, game, event, tried) end
  end
end

--- Names the saved values that differ.
---@param before table
---@param after table
---@return string
local function changed_names(before, after)
  local names = {}
  for name, value in pairs(after) do
    if before[name] ~= value then names[#names + 1] = name end
  end
  table.sort(names)
  return table.concat(names, "\0")
end

--- Plays a game again from what it saved. If it is the first to go on changing certain values, it
--- is played many times more, as by a player who keeps winning.
---@param series luamino.Series
---@param game luamino.PlayedGame
---@param repeated table<string, true> by `changed_names`
---@param repeats integer
local function repeat_game(series, game, repeated, repeats)
  local last = game
  for count = 1, repeats do
    local following = series:again(game, game.setup.options, last.progress)
    local changed = following and changed_names(last.progress, following.progress) or ""
    if not following or changed == "" or count == 1 and repeated[changed] then return end
    last, repeated[changed] = following, true
  end
end

--- Starts a game from each set of values that was saved, those of the whole games first.
---@param series luamino.Series
---@param rounds integer
local function try_progress(series, rounds)
  local tried, repeated, room = { [""] = true }, {}, MAX_SAVES * rounds
  for index = #series.played, 1, -1 do
    local game = series.played[index]
    local key = key_of(game.progress)
    if room > 0 and not tried[key] then
      tried[key], room = true, room - 1
      repeat_game(series, game, repeated, MAX_REPEATS * rounds)
    end
  end
end

---@param series luamino.Series
---@param rounds integer
function follow_ups.play(series, rounds)
  try_progress(series, rounds)
  try_sequels(series, MAX_SEQUELS * math.max(rounds, 1))
end

return follow_ups
