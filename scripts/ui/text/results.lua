--- Recorded results as the player reads them.
local format = require("ui.text.format")
local strings = require("ui.text.strings")

local results = {}

--- What a game is judged by: its score, its time in a race that it finished, its rows in one that
--- it did not, or in a match or a puzzle how it ended.
---@param game luamino.Record
---@return string
function results.value(game)
  if game.marks:find("match") then return strings.find("history.match_" .. game.status) or "–" end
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
