--- Recorded results as the player reads them.
local format = require("ui.text.format")
local ranks = require("host.records.ranks")
local strings = require("ui.text.strings")

local results = {}

---@param figure luamino.Figure
---@return string
function results.figure(figure)
  local value = figure.value
  if type(value) == "string" then return strings.translate(value) end
  return figure.is_time and format.time(value) or format.number(value)
end

---@param rank integer from 1 to 5
---@return string
function results.rank(rank)
  return strings.get("ranks." .. ranks.NAMES[rank])
end

--- The next rank and what it takes, if there is one.
---@param thresholds luamino.Threshold[]
---@param earned integer
---@return string?
function results.target(thresholds, earned)
  local threshold = thresholds[earned + 1]
  if not threshold then return nil end
  return strings.get(
    "ranks.target",
    { rank = results.rank(earned + 1), value = results.figure(threshold) }
  )
end

--- The averages of 5 and of 12 that there are games enough for, each as a title and a value.
---@param games luamino.Record[] that were played to their end, oldest first
---@param info luamino.Info
---@return [string, string][]
function results.averages(games, info)
  local figures = {}
  for _, count in ipairs({ 5, 12 }) do
    local average = ranks.average(games, count, info)
    if average ~= nil then
      local value = average and results.figure(average) or strings.get("ranks.unfinished")
      figures[#figures + 1] = { strings.get("ranks.average", { count = count }), value }
    end
  end
  return figures
end

--- What a game is judged by: its headline, its score, its time in a race that it finished, its rows
--- in one that it did not, or in a match or a puzzle how it ended.
---@param game luamino.Record
---@return string
function results.value(game)
  if game.marks:find("match") then return strings.find("history.match_" .. game.status) or "–" end
  if game.headline and game.rank == "score" then
    return ("%s (%s)"):format(results.figure(game.headline), format.number(game.score))
  end
  if game.headline then return results.figure(game.headline) end
  if game.rank == "none" and game.status == "won" then return strings.get("game.won") end
  if game.rank == "score" then return format.number(game.score) end
  if game.status == "won" then return format.time(game.seconds) end
  return strings.get("history.lines", { count = game.lines })
end

---@param marks string with spaces between them
---@return string
function results.marks(marks)
  local words = {}
  for mark in marks:gmatch("%S+") do
    words[#words + 1] = strings.find("history.mark_" .. mark) or mark
  end
  return table.concat(words, ", ")
end

--- What is worth saying of a game besides its value, and in which colour.
---@param game luamino.Record
---@return string
---@return string color
function results.note(game)
  if game.best then return strings.get("history.best"), "good" end
  local marks = (game.status == "quit" and "quit " or "") .. game.marks:gsub("match", "")
  return results.marks(marks), "muted"
end

return results
