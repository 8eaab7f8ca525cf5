-- An action of its own, a meter, and a replaced step: luamino play examples/standstill.lua
local FULL, LEAST, CHARGE_A_LINE = 20 * 60, 5 * 60, 75 -- in frames of stopped time
local BANKED = luamino.cell({ color = "white" })

local charge, stopped, banked = 0, false, 0

local function read_charge()
  return charge
end

--- Starts time again, and clears the banked rows as one.
---@param game luamino.Game
local function cash_in(game)
  local rows = {}
  for i = 1, banked do
    rows[i] = i - 1
  end
  if game.piece then game.piece.y = game.piece.y - banked end
  if banked > 4 then game:say(banked .. " lines at once!") end
  game:clear(rows)
  charge, stopped, banked = 0, false, 0
  game:retune()
end

--- While time stands still, full rows sink to the floor and stay there.
---@param game luamino.Game
---@param inherited function
---@param lock luamino.Lock
local function resolve(game, inherited, lock)
  if not stopped then return inherited(game, lock) end
  local board = game.board
  for _, y in ipairs(board:full_rows()) do
    if y >= banked then
      board:remove_row(y)
      board:insert_rows(0, 1)
      for x = 0, board:size() - 1 do
        board:set(x, 0, BANKED)
      end
      banked = banked + 1
    end
  end
  if board:height() >= game.settings.board.height then cash_in(game) end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Standstill",
  description = "Lines charge a meter. Press V to stop time, and bank lines for one huge clear.",
  extends = "marathon",
  actions = { stop_time = { title = "Stop time", keys = { "v" } } },
  steps = { resolve = resolve },
  fields = { charge = { title = "Charge", format = "meter", max = FULL, value = read_charge } },

  gravity = function(game)
    return stopped and 0 or 1.4 ^ math.min(game.level, 20) / 40
  end,

  on_clear = function(game, clear)
    if stopped then game.score = game.score + 50 * clear.lines * clear.lines * game.level end
    charge = math.min(FULL, charge + CHARGE_A_LINE * clear.lines)
  end,

  on_press = function(game, action)
    if action ~= "stop_time" or stopped or charge < LEAST then return end
    stopped = true
    game:retune()
  end,

  on_frame = function(game)
    if not stopped then return end
    charge = charge - 1
    if charge <= 0 then cash_in(game) end
  end,

  on_draw = function(game, canvas)
    local size = game.settings.board
    if stopped then canvas:rect(0, 0, size.width, size.height, "#45cdea28") end
    local words = stopped and banked .. " banked" or charge >= LEAST and "Ready" or ""
    canvas:text(words, size.width / 2, size.height - 4, 0.9, "cyan", "center")
  end,

  tests = {
    {
      name = "banked rows are cleared when the charge runs out",
      board = { "####..####", "#####.####", "#####.####", "#####.####", "#####.####" },
      queue = { "I", "O" },
      inputs = "cw hard stop_time hard",
      frames = 310,
      expect = { lines = 5, board = { "....##...." }, fields = { charge = 0 } },
    },
  },
}
