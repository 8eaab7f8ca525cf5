-- A mod in a folder, with its own module, image and sound: luamino play examples/bombs
local blast = require("blast")

local BOMB = luamino.cell({ color = "white", mark = "●", letter = "*" })
local BURST, BOOM = asset("burst.png"), asset("boom.wav")
local BURST_FRAMES = 24

local dealt, bursts = 0, {}

---@type luamino.Modifier
return {
  kind = "modifier",
  title = "Bombs",
  description = "Clear a bomb to blow a hole in the stack. One bomb sets off another.",

  on_deal = function(game, piece)
    if dealt % 3 == 0 then piece.values[game:random("bombs"):integer(1, #piece.values)] = BOMB end
    dealt = dealt + 1
  end,

  on_clear = function(game, clear)
    local centers = {}
    for i, values in ipairs(clear.values) do
      for column, value in ipairs(values) do
        -- The row is gone, so its bomb lies on the seam between the rows that closed over it.
        if value == BOMB then table.insert(centers, { column - 1, clear.rows[i] - i + 0.5 }) end
      end
    end
    if #centers == 0 then return end
    local destroyed = blast(game.board, centers, BOMB)
    game.score = game.score + 25 * destroyed * #centers
    game:play(BOOM)
    if #centers > 1 then game:say(#centers .. " bombs!") end
    bursts = { frame = game.frame, table.unpack(centers) }
  end,

  on_draw = function(game, canvas)
    for _, center in ipairs(bursts) do
      local age = (game.time - bursts.frame) / BURST_FRAMES
      if age >= 1 then return end
      local size, fade = 4 + 2 * age, ("#ffffff%02x"):format(math.floor(255 * (1 - age)))
      canvas:image(BURST, center[1] + (1 - size) / 2, center[2] + (1 - size) / 2, size, size, fade)
    end
  end,

  tests = {
    {
      name = "a cleared bomb blows a hole",
      board = { "###....###", "#########.", "#########.", "#########." },
      queue = { "I" },
      inputs = "hard",
      expect = { lines = 1, board = { "####......", "#####...#.", "#########." } },
    },
  },
}
