-- Drills one opener of a pack: it shows where each piece goes, and takes back one that misses.
-- Another pack is a mode that extends this one and gives its own `vars.openers` and
-- `options.opener.max`.

--- An entry of `vars.openers` is one of these, or just a fumen.
---@class luamino.Opener
---@field title? string
---@field task? string what it leads to, in a few words
---@field pictures? string[][] each has rows from the top, with letters for the pieces to add
---@field fumen? string in place of `pictures`
---@field page? integer of the fumen, on which it begins

local OPENERS = require("openers/first_pack")
local Pack = require("shared/puzzle_pack")
local pictures = require("openers/pictures")
local plan = require("openers/plan")

local WIDTH, LINE = pictures.WIDTH, 0.12

local pack = Pack.new("opener")
local steps ---@type luamino.OpenerStep[]? nil if these rules cannot build the opener
local dealt, placed, misses, has_missed = 0, 0, 0, false

---@param entry luamino.Opener|string
---@param number integer
---@return luamino.OpenerLayer[]
---@return luamino.PackStage
local function read(entry, number)
  local name = ("opener %d of vars.openers"):format(number)
  local given = type(entry) == "table" and entry or {}
  local from_fumen = Pack.pages(entry, name)
  local pages = from_fumen or {} ---@type table[]
  for i, rows in ipairs(not from_fumen and given.pictures or {}) do
    if type(rows) ~= "table" then error(name .. ": a picture is a list of rows", 0) end
    pages[i] = { board = rows }
  end
  local layers = pictures.layers(pages, name)
  if not from_fumen and #layers < #pages then
    error(("%s: picture %d does not go on from the one before"):format(name, #layers + 1), 0)
  end
  local title = given.title or from_fumen and Pack.caption(from_fumen[1])
  return layers, { title = title, task = given.task, board = pictures.outline(layers) }
end

--- Draws the edge of some cells.
---@param canvas luamino.Canvas
---@param cells table<integer, true>
---@param color luamino.Color?
local function draw_outline(canvas, cells, color)
  for cell in pairs(cells) do
    local x, y = cell % WIDTH, cell // WIDTH
    canvas:rect(x + 0.35, y + 0.35, 0.3, 0.3, color)
    if not cells[cell - WIDTH] then canvas:rect(x, y, 1, LINE) end
    if not cells[cell + WIDTH] then canvas:rect(x, y + 1 - LINE, 1, LINE) end
    if not cells[cell - 1] then canvas:rect(x, y, LINE, 1) end
    if not cells[cell + 1] then canvas:rect(x + 1 - LINE, y, LINE, 1) end
  end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Openers",
  description = "Learn well-known openers piece by piece. A miss is taken back.",
  group = "Practice",
  order = 1.5,

  vars = { openers = OPENERS },
  options = {
    opener = { title = "Opener (0: unsolved)", min = 0, max = #OPENERS, order = 1 },
    mirror = { title = "Mirrored", default = false, order = 2 },
    guide = { title = "Show each place", default = true, order = 3 },
  },
  progress = { solved = "" },

  gravity = 0,
  timing = { lock = math.huge, resets = false },
  hold = false,
  rank = "none",
  solver = false,

  fields = {
    score = false,
    level = false,
    lines = false,
    misses = {
      title = "Misses",
      order = 1,
      value = function()
        return misses
      end,
    },
    solved = Pack.solved_field("openers"),
  },

  on_start = function(game)
    local all, stages = {}, {}
    for number, entry in ipairs(game.vars.openers) do
      all[number], stages[number] = read(entry, number)
    end
    local layers = all[pack:start(game, stages)] or error("vars.openers is empty", 0)
    for _, layer in ipairs(game.options.mirror and layers or {}) do
      pictures.mirror(layer)
    end
    steps = game.board:height() == 0 and plan(game, layers) or nil
    for cell in pairs(steps and layers[1].stack or {}) do
      game.board:set(cell % WIDTH, cell // WIDTH, luamino.cell({ color = "gray" }))
    end
  end,

  steps = {
    deal = function(game, inherited)
      if not steps then return inherited(game) end
      dealt = dealt + 1
      return steps[dealt] and steps[dealt].name
    end,

    -- The last piece has had its rows cleared by now.
    spawn = function(game, inherited, piece)
      if not steps or placed < #steps then return inherited(game, piece) end
      if misses == 0 then pack:mark_solved(game) end
      game:finish("won", "goal")
    end,
  },

  on_lock = function(game, lock)
    local step, cells = steps and steps[placed + 1], game:cells(lock.piece)
    if not step then return end
    has_missed = false
    for _, cell in ipairs(cells) do
      has_missed = has_missed or not step.cells[cell[2] * WIDTH + cell[1]]
    end
    if not has_missed then
      placed = placed + 1
      return
    end
    for _, cell in ipairs(cells) do
      game.board:set(cell[1], cell[2], 0)
    end
    misses = misses + 1
    table.insert(game.queue, 1, game:new_piece(step.name))
    game:say("Try again")
  end,

  on_finish = function(game, status)
    pack:finish(game, status)
  end,

  on_draw = function(game, canvas)
    pack:draw(game, canvas, not steps and "These rules cannot build it." or nil)
    local step, piece = steps and steps[placed + 1], game.piece
    if step and piece and (game.options.guide or has_missed) then
      draw_outline(canvas, step.cells, (luamino.style(piece.values[1]) or {}).color)
    end
  end,
}
