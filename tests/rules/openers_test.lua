local fumen = require("host.fumen")
local support = require("rules.support")
local t = require("support.test")

local OPENERS = dofile(t.root .. "/scripts/rules/modes/openers/first_pack.lua")

--- Prints each clear, and for each piece the keys that lead to the cells which the drill marks.
local GUIDE = [[
  on_clear = function(_, clear) print("clear", clear.lines, clear.spin, clear.perfect) end,
  actions = { route = true },
  on_press = function(game, action)
    if action ~= "route" then return end
    local mover, board = game:mover(), luamino.bitboard(game.board)
    for _, placement in ipairs(mover:placements(board)) do
      local words = {}
      for i, cell in ipairs(mover:cells(placement)) do words[i] = table.concat(cell, ",") end
      local moves = table.concat(mover:inputs(board, placement), " ")
      print("route", table.concat(words, " "), (moves:gsub("far_(%a+)", ("%1 "):rep(9))))
    end
  end,]]

--- The cells that the drill marks, as the guide prints them.
local function marked(game)
  local cells = {}
  for _, item in ipairs(game.session:view().drawing) do
    if item.type == "rect" and item.width == 0.3 then
      table.insert(cells, ("%d,%d"):format(item.x // 1, item.y // 1))
    end
  end
  table.sort(cells)
  return table.concat(cells, " ")
end

--- Follows the marks with real keys, to the end. Returns the clears that were made.
local function follow(game)
  while game.session.status == "playing" do
    local from, cells, keys = #game.printed, marked(game), nil
    for i = from + 1, #game:tap("route").printed do
      keys = keys or game.printed[i]:match("^route\t" .. cells .. "\t(.*)")
    end
    game:tap(assert(keys, "the marked cells cannot be reached") .. " hard")
    support.await_piece(game)
  end
  local clears = {}
  for _, line in ipairs(game.printed) do
    clears[#clears + 1] = line:match("^clear\t(.*)")
  end
  return table.concat(clears, "; "):gsub("\t", " ")
end

local function start(options, seed, body)
  return support.variant("openers", GUIDE .. (body or ""), { options = options, seed = seed or 1 })
end

local ENDINGS = { "^2 full false$", "true$", "true$", "^2 full false; 3 full false$" }

for number, opener in ipairs(OPENERS) do
  t.test(opener.title .. " can be built with the keys, in random orders and mirrored", function()
    for seed = 1, 4 do
      local game = start({ opener = number, mirror = seed % 2 == 0 }, seed)
      local clears = follow(game)
      assert(clears:find(ENDINGS[number]), clears)
      t.equal({ game:state().status, support.field(game, "misses") }, { "won", 0 })
      t.equal(game.session:view().progress.solved, ("."):rep(number - 1) .. "x")
    end
  end)
end

t.test("the order depends on the seed", function()
  local orders = {}
  for seed = 1, 4 do
    orders[table.concat(start({ opener = 1 }, seed):state().next)] = true
  end
  assert(next(orders, next(orders)))
end)

t.test("a miss is taken back and shows the place, and then the opener is not solved", function()
  local game = start({ opener = 1, guide = false })
  local before = game:state()
  t.equal(marked(game), "")
  local after = support.await_piece(game:tap("cw cw cw right hard")):state()
  t.equal({ after.board, after.piece, after.next }, { {}, before.piece, before.next })
  assert(marked(game) ~= "")
  game = start({ opener = 1 })
  follow(support.await_piece(game:tap("cw cw cw right hard")))
  t.equal({ game:state().status, support.field(game, "misses") }, { "won", 1 })
  t.equal(game.session:view().progress.solved, "")
end)

local function own(entry)
  return start({}, 1, ("vars = { openers = { %s } }"):format(entry))
end

t.test("an opener comes from a fumen of coloured cells, or of a piece to a page", function()
  local drawn =
    fumen.encode({ { board = { "OO.OO.....", "OO.OO#IIII" } }, { board = { "LLL......." } } })
  local game = own(("%q"):format(drawn))
  follow(game)
  t.equal(game:board(), { "##.##.....", "##.#######" })
  local square = { name = "O", cells = { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 } } }
  local bar = { name = "I", cells = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 } } }
  local played = fumen.encode({
    { board = { "..LLLJJJSS" }, piece = square },
    { board = { "OO........" } },
    { board = {}, piece = bar },
  })
  game = own(("%q"):format(played))
  t.equal({ follow(game), game:board() }, { "1 none false", { "##........" } })
  game = own(("{ fumen = %q, page = 3 }"):format(played))
  follow(game)
  t.equal(game:board(), { "####......" })
end)

t.test("what cannot be built says so, and a faulty picture is named", function()
  local game = own('{ pictures = { { "IIII......", ".........." } } }')
  t.equal(game.session:view().drawing[2].text, "These rules cannot build it.")
  for entry, cause in pairs({
    ['{ pictures = { { "IIIII....." } } }'] = "picture 1: 5 cells of I touch",
    ['{ pictures = { { "IIII" } } }'] = "row 1 has 4 cells",
    ['{ pictures = { { "XXXX......" } } }'] = "'X' is not a piece",
    ['{ pictures = { { "IIII......" }, { "....IIII.." } } }'] = "picture 2 does not go on",
    ["{}"] = "no pieces",
    ['"v115@vh"'] = "damaged",
  }) do
    t.fails(function()
      own(entry)
    end, "opener 1", cause)
  end
end)
