--- The credit roll: after the last level the board empties, and the player must last a fixed time.
local piece_tags = require("piece_tags")

local roll = {}

---@alias luamino.RollKind "visible"|"fading"|"invisible"

--- Set once the roll has begun.
---@type luamino.RollKind?
roll.kind = nil

local PAUSE = 150

--- This many frames after it locks, a piece has this opacity.
local FADE = { { 255, 0.75 }, { 270, 0.5 }, { 285, 0.25 }, { 300, 0 } }

---@param board luamino.Board
---@param tag integer? of the piece to change; by default all
---@param opacity number
local function set_opacity(board, tag, opacity)
  for y = 0, board:height() - 1 do
    for column, value in ipairs(board:values(y)) do
      local style = (not tag or piece_tags.of(value) == tag) and luamino.style(value)
      if style then
        style.opacity = opacity
        piece_tags.restyle(board, column - 1, y, luamino.cell(style))
      end
    end
  end
end

---@param game luamino.Game
---@param frames integer
local function start(game, frames)
  local ends = game.time + PAUSE + frames
  luamino.bitboard(game.board:size()):write(game.board)
  game:set("scoring", false)
  game:set("stack_opacity", roll.kind == "invisible" and 0 or game.settings.stack_opacity)
  game:set("fields.section", false)
  game:set("fields.roll", {
    title = "Credit roll",
    format = "time",
    value = function()
      return math.max(0, math.min(frames, ends - game.time))
    end,
  })
  game:say("Credit roll")
  game:after(PAUSE + frames, function()
    game:finish("won")
  end)
end

--- Adds a roll to an arcade game, in place of its goal.
---@param base luamino.ModeSettings from `arcade.settings`
---@param frames integer
---@param begin fun(game: luamino.Game): luamino.RollKind
---@return luamino.ModeSettings
function roll.settings(base, frames, begin)
  return {
    extends = base,
    goal = false,

    steps = {
      resolve = function(game, inherited, lock)
        local wait = inherited(game, lock)
        if wait or roll.kind or game.level < base.goal.level then return wait end
        roll.kind = begin(game)
        start(game, frames)
        return PAUSE
      end,
    },

    on_lock = function(game, lock)
      if roll.kind ~= "fading" then return end
      local tag = piece_tags.add(game, lock)
      for _, stage in ipairs(FADE) do
        game:after(stage[1], function()
          set_opacity(game.board, tag, stage[2])
        end)
      end
    end,

    on_finish = function(game)
      if not roll.kind then return end
      game:set("stack_opacity", 1)
      set_opacity(game.board, nil, 1)
    end,
  }
end

return roll
