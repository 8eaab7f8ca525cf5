-- Plays one puzzle of a pack. Another pack is a mode that extends this one and gives its own
-- `vars.puzzles` and `options.puzzle.max`.

---@class luamino.PackPuzzle
---@field title string
---@field task string what to do, in a few words
---@field board string[] rows from the top
---@field queue string[] all the pieces that there are
---@field hold? boolean false
---@field clears table[] to be made in this order; each gives fields of a `luamino.Clear`
---@field solution? string[] the actions for each piece, from which a pack can make its `tests`

local PUZZLES = require("puzzles/first_pack")

local puzzle, number ---@type luamino.PackPuzzle, integer
local dealt, made = 0, 0

--- The puzzle that the player chose, or else the first that is not solved.
---@param game luamino.Game
---@return integer
local function choose(game)
  local count, solved = #game.vars.puzzles, game.progress.solved
  if game.options.puzzle > 0 then return math.min(game.options.puzzle, count) end
  local first = (solved .. "."):find("%.") --[[@as integer]]
  return first <= count and first or game:random("puzzle"):integer(1, count)
end

--- Progress is a character for each puzzle: "x" once it is solved, and until then "." or nothing.
---@param game luamino.Game
local function mark_solved(game)
  local marks = game.progress.solved
  marks = marks .. ("."):rep(number - #marks)
  game.progress.solved = marks:sub(1, number - 1) .. "x" .. marks:sub(number + 1)
end

--- The next puzzle that is not solved, or once all are, simply the next.
---@param game luamino.Game
---@return integer
local function following(game)
  local count = #game.vars.puzzles
  for step = 1, count - 1 do
    local other = (number + step - 1) % count + 1
    if game.progress.solved:sub(other, other) ~= "x" then return other end
  end
  return number % count + 1
end

--- Says what a puzzle lacks, rather than fail somewhere later.
---@param given any
local function verify(given)
  for _, name in ipairs({ "board", "queue", "clears" }) do
    if type(given) ~= "table" or type(given[name]) ~= "table" or not given[name][1] then
      error(("puzzle %d of vars.puzzles needs `%s`, a list that is not empty"):format(number, name))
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
        return number
      end,
    },
    solved = {
      title = "Solved",
      order = 2,
      value = function(game)
        return select(2, game.progress.solved:gsub("x", ""))
      end,
      max = function(game)
        return #game.vars.puzzles
      end,
    },
  },

  on_start = function(game)
    number = choose(game)
    puzzle = game.vars.puzzles[number]
    verify(puzzle)
    game:set("hold", puzzle.hold or false)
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
      for _, type in ipairs(game.types) do
        if type.name == name or type.standard == name then return type.name end
      end
      return inherited(game)
    end,
  },

  on_clear = function(game, clear)
    for name, wanted in pairs(puzzle.clears[made + 1] or {}) do
      if clear[name] == nil then error(("puzzle %d: a clear has no `%s`"):format(number, name)) end
      if clear[name] ~= wanted then return end
    end
    made = made + 1
    if made ~= #puzzle.clears then return end
    mark_solved(game)
    game:finish("won", "goal")
  end,

  on_finish = function(game, status)
    local onward = status == "won" and { puzzle = following(game) } or nil
    game:emit("sequel", { again = { puzzle = number }, next = onward })
  end,

  on_draw = function(game, canvas)
    local middle, top = game.settings.board.width / 2, game.settings.board.height
    canvas:text(puzzle.title or "", middle, top - 4, 0.9, "white", "center")
    canvas:text(puzzle.task or "", middle, top - 5, 0.6, "white", "center")
  end,
}
