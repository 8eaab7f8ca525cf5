--- Ways to write a stage of the academy in a few lines.
local PUZZLES = require("../../modes/puzzles/first_pack")

local lessons = {}

--- One of the puzzles that come with the game.
---@param title string
---@return luamino.PackPuzzle
function lessons.from_pack(title)
  for _, puzzle in ipairs(PUZZLES) do
    if puzzle.title == title then return puzzle end
  end
  error(("the pack has no puzzle '%s'"):format(title), 2)
end

--- Makes a stage of a puzzle. Its stars go by key presses, so that there is time to read and think.
---@param puzzle luamino.PackPuzzle
---@param stage luamino.CampaignStage
---@return luamino.CampaignStage
function lessons.puzzle(puzzle, stage)
  local solution = table.concat(puzzle.solution or {}, " ")
  local presses = select(2, solution:gsub("%S+", ""))
  local untitled = { board = puzzle.board, queue = puzzle.queue, clears = puzzle.clears }
  untitled.hold = puzzle.hold
  stage.extends, stage.vars, stage.solution = "puzzle", { puzzles = { untitled } }, solution
  stage.headline, stage.finesse = "presses", false
  stage.options = { puzzle = { min = 1, max = 1 } }
  stage.fields = { puzzle = false, solved = false, presses = { title = "Key presses" } }
  function stage.fields.presses.value(game)
    return game.presses
  end
  stage.fields.presses.lowest = true
  stage.stars = { presses = { 2 * presses + 2, presses + 1 } }
  return stage
end

--- Makes a stage that is won by a number of clears of one sort.
---@param title string of the field that counts them
---@param count integer
---@param is_wanted fun(clear: luamino.Clear): boolean
---@param stage luamino.CampaignStage
---@return luamino.CampaignStage
function lessons.clears(title, count, is_wanted, stage)
  local made = 0
  local function value()
    return made
  end
  stage.gravity, stage.rank = 1 / 120, "time"
  stage.fields =
    { level = false, score = false, made = { title = title, value = value, max = count } }
  function stage.on_clear(game, clear)
    if is_wanted(clear) then made = made + 1 end
    if made == count then game:finish("won", "goal") end
  end
  return stage
end

return lessons
