-- A piece set in a folder, with its own module, image and sound. It works in any mode:
--   luamino play examples/bombs
--   luamino play sprint --pieces examples/bombs
local blast = require("blast")

local BOMB = luamino.cell({ color = "white", mark = "●", letter = "*" })
local BURST, BOOM = asset("burst.png"), asset("boom.wav")
local BURST_FRAMES = 24

local burst = { x = 0, y = 0, frame = -BURST_FRAMES }

---@type luamino.Pieces
return {
  kind = "pieces",
  title = "Bombs",
  description = "One piece in eight is a bomb, which blows a hole where it lands.",

  pieces = {
    { name = "I", shape = "####", color = "cyan" },
    { name = "J", shape = "#../###", color = "blue" },
    { name = "L", shape = "..#/###", color = "orange" },
    { name = "O", shape = "##/##", color = "yellow" },
    { name = "S", shape = ".##/##.", color = "green" },
    { name = "T", shape = ".#./###", color = "purple" },
    { name = "Z", shape = "##./.##", color = "red" },
    { name = "bomb", shape = "*", cells = { ["*"] = BOMB } },
  },

  on_lock = function(game)
    for _, bomb in ipairs(game.board:find({ of = BOMB })) do
      burst = { x = bomb[1], y = bomb[2], frame = game.frame }
      local cells = blast(game.board, burst.x, burst.y)
      game.score = game.score + 25 * math.max(0, #cells - 1)
      game:pop({}, cells)
      game:play(BOOM)
    end
  end,

  on_draw = function(game, canvas)
    local age = (game.time - burst.frame) / BURST_FRAMES
    if age >= 1 then return end
    local size, fade = 4 + 2 * age, ("#ffffff%02x"):format(math.floor(255 * (1 - age)))
    canvas:image(BURST, burst.x + (1 - size) / 2, burst.y + (1 - size) / 2, size, size, fade)
  end,

  tests = {
    {
      name = "a bomb blows a hole",
      board = { "#########.", "#########.", "#########." },
      queue = { "bomb" },
      inputs = "hard",
      expect = { score = 25 * 8 + 2 * 16, board = { "##.....##.", "###...###.", "#########." } },
    },
  },
}
