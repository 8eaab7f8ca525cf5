-- Stages in which to clear every gem, after the Sakura mode of the third Grand Master game.

local STAGES = require("shared/gem_stages")
local frame = require("shared/arcade_frame")
local row_at = require("shared/sampled").row_at
local second = require("shared/second_game")
local third = require("shared/third_game")

local GEM = luamino.cell({ color = "pink", letter = "*", mark = "◆" })
local CELLS = { ["*"] = GEM, ["#"] = luamino.cell({ color = "gray" }) }
local SECOND, STAGE_FRAMES, PAUSE = 60, 3600, 60

local stage, gems, pieces, rows = 0, 0, 0, 0 -- the last two are counted from the stage's start
local left, spent, paused = 180 * SECOND, 0, false -- frames of the game, and of the stage

---@param game luamino.Game
local function next_stage(game)
  stage, gems, pieces, rows, spent = stage + 1, 0, 0, 0, 0
  luamino.bitboard(game.board:size()):write(game.board)
  for i, row in ipairs(STAGES[stage]) do
    ---@cast row string
    for x = 1, game.settings.board.width do
      local value = CELLS[row:sub(x, x)] or 0
      game.board:set(x - 1, #STAGES[stage] - i, value)
      if value == GEM then gems = gems + 1 end
    end
  end
end

---@param board luamino.Board
local function mirror(board)
  for y = 0, board:height() - 1 do
    local values = board:values(y)
    for column, value in ipairs(values) do
      board:set(#values - column, y, value)
    end
  end
end

--- Ends a stage, whether its gems have gone or its minute has.
---@param game luamino.Game
local function end_stage(game)
  if gems == 0 then
    local extra = spent <= 10 * SECOND and 10 or spent <= 20 * SECOND and 5 or 0
    game.score, left = game.score + 1000, left + extra * SECOND
  end
  game:say(gems == 0 and "Stage cleared" or "Out of time")
  if stage < #STAGES then return next_stage(game) end
  game.score = game.score + 10 * (left // SECOND)
  game:finish("won")
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Gems",
  description = "Clear every gem in twelve stages. Quick work wins more time.",
  group = "Arcade",
  order = 20,
  scene = "cabinet",
  extends = third.settings(frame.settings),
  ranks = { 3000, 6000, 10000, 14000, 18000 },

  randomizer = "sakura",
  scoring = "none",
  timing = { entry = 27, clear = 40, lock = 30 },
  handling = { das = 15 },
  gravity = function()
    return row_at(second.GENTLE_GRAVITY, pieces + rows)[2] / 256
  end,

  -- stylua: ignore
  fields = {
    level = false, lines = false, time = false,
    stage = { title = "Stage", order = 2, max = #STAGES, value = function() return stage end },
    gems = { title = "Gems", order = 3, value = function() return gems end },
    left = { title = "Time left", order = 4, format = "time", value = function() return left end },
    stage_left = {
      title = "Stage time", order = 5, format = "time",
      value = function() return math.max(0, STAGE_FRAMES - spent) end,
    },
  },

  steps = {
    resolve = function(game, inherited, lock)
      if paused then return nil end
      local wait = inherited(game, lock)
      if wait then return wait end
      if gems == 0 or spent >= STAGE_FRAMES then
        paused = true
        end_stage(game)
        return PAUSE
      end
      if STAGES[stage].mirror and pieces % 3 == 0 then mirror(game.board) end
    end,
  },

  on_start = next_stage,

  on_spawn = function()
    paused = false
  end,

  on_lock = function()
    pieces = pieces + 1
  end,

  on_clear = function(game, clear)
    rows = rows + clear.lines
    for _, row in ipairs(clear.values) do
      for _, value in ipairs(row) do
        if value & 0xffff == GEM then
          gems, left, game.score = gems - 1, left + SECOND, game.score + 100
        end
      end
    end
  end,

  on_frame = function(game)
    if paused or gems == 0 then return end
    left, spent = left - 1, spent + 1
    if left == 0 then game:finish("lost", "Out of time") end
  end,
}
