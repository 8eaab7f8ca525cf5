-- Plays one puzzle of a pack. Another pack is a mode that extends this one and gives its own
-- `vars.puzzles` and `options.puzzle.max`.

---@class luamino.PackPuzzle
---@field title? string
---@field task? string what to do, in a few words
---@field board string[] rows from the top
---@field queue string[] all the pieces that there are
---@field hold? boolean false
---@field held? string the piece that starts in hold
---@field plays_held? boolean whether the piece in hold enters once the queue is empty
---@field clears table[] to be made in this order; each gives fields of a `luamino.Clear`
---@field solution? string[] the actions for each piece, from which a pack can make its `tests`

local PUZZLES = require("puzzles/first_pack")
local Pack = require("shared/puzzle_pack")
local from_fumen = require("puzzles/from_fumen")

local pack = Pack.new("puzzle")
local puzzle ---@type luamino.PackPuzzle
local dealt, made = 0, 0

--- An entry of `vars.puzzles`. Beside a fumen, its other fields replace what the fumen says.
---@param entry any
---@param number integer
---@return luamino.PackPuzzle
local function read(entry, number)
  local name = ("puzzle %d of vars.puzzles"):format(number)
  local pages = Pack.pages(entry, name)
  if not pages then
    return type(entry) == "table" and entry or {} --[[@as any]]
  end
  local whole = from_fumen(pages, Pack.caption(pages[1]))
  if type(entry) == "table" and entry.clears then whole.task = nil end
  for key, value in pairs(type(entry) == "table" and entry or {}) do
    whole[key] = value
  end
  if whole.queue[1] then return whole end
  error(name .. ": the fumen has no pieces to play; give it a quiz, as #Q=[](T)IO", 0)
end

---@param list any
---@param separator string
---@return string
local function joined(list, separator)
  local ok, text = pcall(table.concat, list, separator)
  return ok and text or ""
end

--- Says what a puzzle lacks, rather than fail somewhere later.
---@param given any
local function verify(given)
  for _, name in ipairs({ "board", "queue", "clears" }) do
    if type(given[name]) ~= "table" or not given[name][1] then
      error(
        ("puzzle %d of vars.puzzles needs `%s`, a list that is not empty"):format(pack.number, name)
      )
    end
  end
end

local tests = {}
for i, each in ipairs(PUZZLES) do
  local inputs, won = table.concat(each.solution, " "), { status = "won" }
  tests[i] = { name = each.title, options = { puzzle = i }, inputs = inputs, expect = won }
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Puzzle",
  description = "Set pieces and one task: perfect clears, T-spins and other twists.",
  group = "Practice",
  order = 1,
  tests = tests,

  vars = { puzzles = PUZZLES },
  options = { puzzle = { title = "Puzzle (0: next unsolved)", min = 0, max = #PUZZLES } },
  progress = { solved = "" },

  gravity = 0,
  timing = { lock = math.huge, resets = false },
  spins = { immobile = "full" },
  scoring = "none",
  rank = "none",

  fields = {
    score = false,
    level = false,
    lines = false,
    puzzle = {
      title = "Puzzle",
      order = 1,
      value = function()
        return pack.number
      end,
    },
    solved = Pack.solved_field("puzzles"),
  },

  on_start = function(game)
    local puzzles, stages = {}, {}
    for number, entry in ipairs(game.vars.puzzles) do
      local each = read(entry, number)
      puzzles[number] = each
      stages[number] = {
        title = each.title and tostring(each.title),
        task = each.task and tostring(each.task),
        board = joined(each.board, "/"),
        queue = joined(each.queue, " "),
      }
    end
    puzzle = puzzles[pack:start(game, stages)] or {}
    verify(puzzle)
    game:set("hold", puzzle.hold or false)
    local held = Pack.piece_name(game, puzzle.held)
    if held then game.held = game:new_piece(held) end
    if game.board:height() > 0 then return end -- the player has brought a board
    game:set("board.width", #puzzle.board[1])
    game:add_rows(puzzle.board)
  end,

  steps = {
    -- A piece that the set in play lacks is made up for by the randomizer.
    deal = function(game, inherited)
      local name = puzzle.queue[dealt + 1]
      if not name then return nil end
      dealt = dealt + 1
      return Pack.piece_name(game, name) or inherited(game)
    end,

    spawn = function(game, inherited, piece)
      if puzzle.plays_held and not (piece or game.queue[1] or puzzle.queue[dealt + 1]) then
        piece, game.held = game.held, nil
      end
      return inherited(game, piece)
    end,
  },

  on_clear = function(game, clear)
    for name, wanted in pairs(puzzle.clears[made + 1] or {}) do
      if clear[name] == nil then
        error(("puzzle %d: a clear has no `%s`"):format(pack.number, name))
      end
      if clear[name] ~= wanted then return end
    end
    made = made + 1
    if made ~= #puzzle.clears then return end
    pack:mark_solved(game)
    game:finish("won", "goal")
  end,

  on_finish = function(game, status)
    pack:finish(game, status)
  end,

  on_draw = function(game, canvas)
    pack:draw(game, canvas)
  end,
}
