-- Swap tiles side by side to line up three, while the stack rises from below.
local palette = require("shared/palette")
local swap_planning = require("shared/swap_planning")
local tide = require("shared/rising_tiles")

local TILES, WIDTH, HEIGHT = tide.TILES, 6, 13
local SLAB = luamino.cell({ color = "#7d8aa5", letter = "=", joins = "same" })
local ROWS_A_LEVEL, GRACE, LONGEST_STOP = 10, 90, 600
local rise, rows, stop, grace, longest, is_pushed = 0, 0, 0, GRACE, 0, false

--- Runs of three, and with them the whole of each slab that they touch.
---@param board luamino.Board
local function find(_, board)
  local runs, slabs = board:runs({ min = 3, of = TILES }), {}
  for _, touched in ipairs(board:around(runs, { of = SLAB })) do
    for _, cell in ipairs(board:find({ of = SLAB })) do
      if cell[2] == touched[2] then slabs[#slabs + 1] = cell end
    end
  end
  return runs, slabs
end

---@param tiles integer
---@param chain integer
---@return integer
local function points(tiles, chain)
  return 10 * tiles + 10 * (tiles - 3) * (tiles - 2) + 50 * (chain - 1) * (chain - 1)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Swell",
  description = "Swap tiles to line up three as the stack rises. Keep swapping to build a chain.",
  group = "Colour games",
  order = 5,
  music = "lantern",
  scene = "lagoon",

  extends = palette.base,
  ranks = { 2000, 6000, 12000, 20000, 32000 },
  board = { width = WIDTH, height = HEIGHT, hidden = 8 },
  goal = { level = 21 },
  cursor = { width = 2, bottom = 1 },
  handling = { fixed = true, das = 11, arr = 2 },
  actions = {
    swap = { title = "Swap", keys = { "space", "x", "z" } },
    raise = { title = "Raise", keys = { "c", "left_shift", "right_shift" } },
  },
  attack_per_row = WIDTH,
  moves = swap_planning.moves(TILES, find, points),
  evaluate = swap_planning.evaluate(find, points),

  -- stylua: ignore
  matching = {
    find = find, fall = "linked", row_time = 2,
    flash = function(game) return 50 - math.min(game.level, 20) end,
    pause = function(game) return 14 - math.min(game.level, 20) // 3 end,
  },

  on_start = tide.start,

  on_press = function(game, action)
    local x, y = game.cursor.x, game.cursor.y
    if action == "swap" and game:swap(x, y, x + 1, y) then game:play("turn") end
  end,

  -- The stack stands still while tiles pop or fall, and for the stop time after that.
  on_frame = function(game)
    if not game:is_settled() then return end
    local over = game.board:height() - HEIGHT
    is_pushed = over < 0 and (is_pushed or game.down.raise or game.pressed.raise or false)
    if over < 0 then game:take_garbage() end
    stop = is_pushed and 0 or math.max(stop - 1, 0)
    if stop > 0 then return end
    rise = math.min(1, rise + (is_pushed and 1 / 8 or 1.12 ^ (game.level - 1) / 480))
    grace = (over > 0 or over == 0 and rise == 1) and grace - 1 or GRACE
    if grace == 0 then return game:finish("lost", "top_out") end
    if rise < 1 or over >= 0 then return end
    tide.push_row(game)
    game.score, game.cursor.y = game.score + (is_pushed and 1 or 0), game.cursor.y + 1
    rise, rows, is_pushed = 0, rows + 1, false
    game.level = game.settings.levels.first + rows // ROWS_A_LEVEL
  end,

  on_clear = function(game, clear)
    local tiles, chain = 0, clear.chain
    for _, cell in ipairs(clear.cells) do
      local is_slab = cell[3] & 0xffff == SLAB
      if is_slab then game.board:set(cell[1], cell[2], tide.any_tile(game, cell[1], cell[2])) end
      tiles = tiles + (is_slab and 0 or 1)
    end
    game.score, longest = game.score + points(tiles, chain), math.max(longest, chain)
    clear.attack = (tiles > 3 and tiles - 1 or 0) + (chain > 1 and WIDTH or 0)
    local earned = (tiles > 3 and 15 * tiles or 0) + (chain > 1 and 60 * chain or 0)
    if game.board:height() > HEIGHT - 3 then earned = 2 * earned end
    stop = math.min(math.max(stop, earned), LONGEST_STOP)
  end,

  steps = {
    -- Slabs are as wide as the well, but for the last. One under three wide waits for more.
    receive = function(game, _, amount)
      local taken = 0
      for y = HEIGHT, HEIGHT + 3 do
        local width, cells = math.min(amount - taken, WIDTH), {}
        if width < 3 then break end
        local left = game:random("slabs"):integer(0, 1) * (WIDTH - width)
        for x = left, left + width - 1 do
          game.board:set(x, y, SLAB)
          cells[#cells + 1] = { x, y }
        end
        game.board:link(cells)
        taken = taken + width
      end
      if taken > 0 then game:play("garbage") end
      return taken
    end,
  },

  scene_data = function(game)
    return { cursor = game.cursor, rise = rise, rows = rows, stop = stop, grace = grace / GRACE }
  end,
  options = { colors = { title = "Colours", min = 4, max = 6, default = 5 } },
  -- stylua: ignore
  fields = {
    chain = { title = "Best chain", order = 3, value = function() return longest end },
    stop = { title = "Stop time", order = 0, format = "meter", max = LONGEST_STOP,
      value = function() return stop end },
  },
}
